import type { ReactNode } from 'react';
import { freshSeed } from '../../platform/seed.ts';
import { useToday } from '../../stores/today.ts';
import { hrefTo } from '../../ui/frame/routes.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, LinkButton } from '../../ui/widgets/Button.tsx';
import type { PracticeWord } from './progress.ts';
import { canResume, type Practice, type Task, testOf } from './rules/session.ts';
import { runPractice } from './store.ts';

interface Props {
  game: Practice;
  kind: 'deck' | 'week';
  /** Today's words. */
  tasks: Task[];
  /** Set if today's practice is done, and the tasks are the words that are still not known. */
  extra?: boolean;
  /** The words that a test may ask. */
  words: PracticeWord[];
}

export function StartButtons({ game, kind, tasks, extra, words }: Props): ReactNode {
  const { practice: text, listEnd } = useText();
  const day = useToday();
  const unfinished = canResume(game, kind, words, day);
  const resumes = unfinished && (game.kind !== 'deck' || tasks.length === 0);

  return (
    <div className="buttons">
      {unfinished && (
        <LinkButton
          primary={resumes}
          label={game.kind === 'test' ? text.resumeTest : text.resume}
          href={hrefTo('practiceRun')}
        />
      )}
      {tasks.length > 0 && !(resumes && game.kind === kind) && (
        <Button
          primary={!resumes && !extra}
          label={extra ? listEnd.missedAgain : text.start(tasks.length)}
          onClick={() => void runPractice(tasks, kind)}
        />
      )}
      {!(unfinished && game.kind === 'test') && (
        <Button
          label={text.test}
          onClick={() => void runPractice(testOf(words, kind, freshSeed()), 'test')}
        />
      )}
    </div>
  );
}
