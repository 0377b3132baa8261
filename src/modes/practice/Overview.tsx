import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { freshSeed } from '../../platform/seed.ts';
import { underway } from '../../rules/round/round.ts';
import { choiceOf } from '../../stores/library/library.ts';
import { useSettings } from '../../stores/settings.ts';
import { useToday } from '../../stores/today.ts';
import { useAttempt } from '../../ui/frame/attempt.tsx';
import { useStored } from '../../ui/frame/loaded.ts';
import { ReadError } from '../../ui/frame/ReadError.tsx';
import { goTo } from '../../ui/frame/address.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { TICK } from '../../ui/icons/more-icons.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { ThemeButton } from '../../ui/picker/ThemeButton.tsx';
import { Empty } from '../../ui/widgets/Empty.tsx';
import { StatCards } from '../../ui/widgets/StatCards.tsx';
import { sessionOf, wordsLeft, type Practice, type Standing } from './rules.ts';
import { standingsOf, startPractice, type PracticeWord } from './store.ts';

import '../../ui/widgets/chips.css';

const STANDINGS: Standing[] = ['due', 'new', 'learning', 'mastered'];
const MOST_LISTED = 60;

function Words({ words, game }: { words: PracticeWord[]; game: Practice | null }): ReactNode {
  const text = useText().practice;
  const language = useSettings((settings) => settings.language);
  const having = (standing: Standing) => words.filter((word) => word.standing === standing);
  const [seed] = useState(freshSeed);
  const session = useMemo(() => sessionOf(words, seed), [words, seed]);
  const unfinished = game && wordsLeft(game).length > 0;
  const { attempt, error } = useAttempt();
  const soonest = words.reduce((least, { due = Infinity }) => Math.min(least, due), Infinity);

  return (
    <>
      <StatCards
        figures={STANDINGS.map((standing) => [
          text.standings[standing],
          having(standing).length.toLocaleString(language),
        ])}
      />
      <div className="buttons">
        {session.length > 0 && (
          <button
            className="button primary"
            onClick={() => attempt(() => startPractice(session).then(() => goTo('practice/run')))}
          >
            {text.start(session.length)}
          </button>
        )}
        {unfinished && (
          <a className="button" href="#/practice/run">
            {text.resume}
          </a>
        )}
      </div>
      {error}
      {session.length > 0 && game && underway(game.round) && (
        <p className="note">{text.finishFirst}</p>
      )}
      {session.length === 0 && (
        <Empty icon={TICK} title={text.done} advice={text.nextDue(formatDay(soonest, language))} />
      )}
      {/* Due and new words stay unseen, since they are about to be asked. */}
      {(['learning', 'mastered'] as const).map((standing) => {
        const listed = having(standing);
        return (
          listed.length > 0 && (
            <section key={standing} className="card">
              <h2>{text.standings[standing]}</h2>
              <ul className="chips">
                {listed.slice(0, MOST_LISTED).map(({ theme, wordId, spelling }) => (
                  <li key={theme + wordId} dir="auto">
                    {spelling}
                  </li>
                ))}
              </ul>
              {listed.length > MOST_LISTED && (
                <p className="note">{text.more(listed.length - MOST_LISTED)}</p>
              )}
            </section>
          )
        );
      })}
    </>
  );
}

export function Overview({ game }: { game: Practice | null }): ReactNode {
  const text = useText().practice;
  const { screens } = useText().menus;
  const { theme, wordLanguage } = useSettings();
  const day = useToday();
  const [words, retry] = useStored(
    useCallback(
      () => standingsOf(choiceOf({ theme, wordLanguage, level: 'any' }), day),
      [theme, wordLanguage, day],
    ),
  );
  return (
    <>
      <TopBar title={screens.practice.name}>
        <ThemeButton anyLevel />
      </TopBar>
      <main className="page practice">
        <p>{text.intro}</p>
        {words === null && <ReadError what="progress" onRetry={retry} />}
        {words && <Words words={words} game={game} />}
      </main>
    </>
  );
}
