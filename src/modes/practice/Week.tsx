import { useVoice } from '../../ui/voice/hooks.ts';
import { type ReactNode, useState } from 'react';
import { freshSeed } from '../../platform/seed.ts';
import type { Day } from '../../rules/days.ts';
import { useSettings } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { EYE } from '../../ui/icons/icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { TitledCard } from '../../ui/widgets/TitledCard.tsx';
import { Spellings } from './Spellings.tsx';
import { type PracticeWord, setTestDay, useTestDay } from './progress.ts';
import { isKnown } from './rules/known.ts';
import { type Practice, tasksFor } from './rules/session.ts';
import { isForToday, nextPractice, weakestFirst } from './rules/week.ts';
import { StartButtons } from './StartButtons.tsx';
import { TestDaySelect } from './TestDaySelect.tsx';
import { TryMark } from './TryMark.tsx';

interface Props {
  /** The id of the theme or folder. */
  list: string;
  words: PracticeWord[];
  game: Practice;
}

/** A short list: whether the learner is ready, today's practice, and how each word has gone. */
export function Week({ list, words, game }: Props): ReactNode {
  const text = useText().practice;
  const language = useSettings((settings) => settings.language);
  const today = useToday();
  const test = useTestDay(list);
  const [seed] = useState(freshSeed);
  const sorted = weakestFirst(words);
  const known = words.filter(isKnown).length;
  const due = words.filter((word) => isForToday(word, today, test));
  const tasks = tasksFor(due.length > 0 ? due : words.filter((word) => !isKnown(word)), seed);
  const next = nextPractice(words, today, test);
  const spoken = words.flatMap(({ spelling, spokenIn }) =>
    spokenIn ? [{ text: spelling, language: spokenIn }] : [],
  );
  const sound = useSettings((settings) => settings.sound);
  const heard = useVoice(spoken) && sound;
  const dayName = (day: Day) =>
    formatDay(
      day,
      language,
      Math.abs(today - day) < 7 ? { weekday: 'short' } : { day: 'numeric', month: 'short' },
    );

  return (
    <>
      <TitledCard
        className="readiness"
        title={known === words.length ? text.ready(known) : text.known(known, words.length)}
      >
        <p className="readiness-bar" aria-hidden="true">
          {sorted.toReversed().map(({ theme, wordId, readiness }) => (
            <span key={theme + wordId} data-readiness={readiness} />
          ))}
        </p>
        {due.length === 0 && next && (
          <p>
            {text.doneToday(
              formatDay(next, language, { weekday: 'long', day: 'numeric', month: 'long' }),
            )}
          </p>
        )}
        <StartButtons kind="week" extra={due.length === 0} {...{ game, tasks, words }} />
        {spoken.length > 0 && !heard && <p className="note">{text.unheard}</p>}
        <TestDaySelect value={test} onChange={(day) => setTestDay(list, day)} />
      </TitledCard>
      <Spellings words={words}>
        <ul>
          {sorted.map(({ theme, wordId, spelling, readiness, tries }) => (
            <li key={theme + wordId} data-readiness={readiness}>
              <strong dir="auto">{spelling}</strong>{' '}
              <span className="standing">{text.readiness[readiness]}</span>{' '}
              <span className="tries">
                {tries.map((tried) => (
                  <TryMark key={tried.at} tried={tried}>
                    {dayName(tried.day)}
                  </TryMark>
                ))}
              </span>
            </li>
          ))}
        </ul>
        {words.some(({ tries }) => tries.some(({ seen }) => seen)) && (
          <p className="note">
            <Icon path={EYE} /> {text.seenNote}
          </p>
        )}
      </Spellings>
    </>
  );
}
