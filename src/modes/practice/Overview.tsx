import type { ReactNode } from 'react';
import { practiceChooser } from '../../formats/saves/settings.ts';
import { useLearner } from '../../stores/learners.ts';
import { useOwnThemes } from '../../stores/library/own-themes.ts';
import { useChoice } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { PENCIL, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { LinkButton } from '../../ui/widgets/Button.tsx';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import { BackToCode } from './BackToCode.tsx';
import { Deck } from './Deck.tsx';
import { LearnerChoice, LearnersButton, Namesakes } from './LearnerChoice.tsx';
import { NewList } from './NewList.tsx';
import { firstTries, memories, useProgress, useTestDay } from './progress.ts';
import { type Practice, wordsLeft } from './rules/session.ts';
import { Week } from './Week.tsx';
import { isWeekList } from './rules/week.ts';
import '../../ui/widgets/chips.css';

export function Overview({ game }: { game: Practice }): ReactNode {
  const { practice: text, menus, play } = useText();
  const learner = useLearner();
  const { theme } = useChoice(practiceChooser(learner));
  const { words, unread } = useProgress();
  const today = useToday();
  const test = useTestDay(theme);
  const own = useOwnThemes((all) => all?.entries.get(theme ?? ''));

  const week = theme !== null && words && isWeekList(words.length, test, today);
  const past = test !== undefined && test < today;
  return (
    <ScrollingScreen
      title={menus.screens.practice.name}
      className="practice"
      controls={<ThemeButton chooser={practiceChooser(learner)} />}
    >
      <BackToCode />
      <SceneHead scene={own?.scene ?? 'classroom'} />
      <LearnerChoice />
      {words && <Namesakes />}
      {unread && (
        <ReadError
          what="progress"
          onRetry={() => Promise.all([memories.read(), firstTries.read()])}
        />
      )}
      {theme === null && <NewList />}
      {past && (
        <LinkButton primary icon={PLUS} label={text.newList} href={hrefTo('practiceList', '')} />
      )}
      {words && week && <Week key={learner} list={theme} {...{ words, game }} />}
      {words && !week && theme !== null && <Deck {...{ words, game }} />}
      {words && theme === null && (
        <details
          open={words.some(({ standing }) => standing !== 'new') || wordsLeft(game).length > 0}
        >
          <summary>{play.allThemes}</summary>
          <div className="stack">
            <Deck {...{ words, game }} />
          </div>
        </details>
      )}
      {words && (
        <div className="starts">
          {theme !== null && !past && (
            <LinkButton slim icon={PLUS} label={text.newList} href={hrefTo('practiceList', '')} />
          )}
          {own && (
            <LinkButton slim icon={PENCIL} label={text.editList} href={hrefTo('theme', own.id)} />
          )}
          <LearnersButton />
        </div>
      )}
      <UndoOffer />
    </ScrollingScreen>
  );
}
