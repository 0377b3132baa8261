import { useCallback, type ReactNode } from 'react';
import { MENUS } from '../../messages/menus.ts';
import { MODES } from '../../messages/modes.ts';
import {
  queueAfter,
  sessionOf,
  type Practice,
  type Standing,
} from '../../rules/hangman/practice.ts';
import { status } from '../../rules/hangman/round.ts';
import { choiceOf } from '../../stores/library.ts';
import { practise, wordsOf, type Word } from '../../stores/practice.ts';
import { useSettings } from '../../stores/settings.ts';
import { formatDay } from '../parts/dates.ts';
import { Empty } from '../parts/Empty.tsx';
import { Figures } from '../parts/Figures.tsx';
import { useLoaded } from '../parts/loaded.ts';
import { TICK } from '../parts/more-icons.ts';
import { goTo } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';

const STANDINGS: Standing[] = ['due', 'new', 'learning', 'mastered'];
const MOST_LISTED = 60;

function Words({ words, game }: { words: Word[]; game: Practice | null }): ReactNode {
  const text = useText(MODES).practice;
  const language = useSettings((settings) => settings.language);
  const having = (standing: Standing) => words.filter((word) => word.standing === standing);
  const session = sessionOf(words);
  const unfinished = game && (status(game.round) === 'playing' || queueAfter(game).length > 0);
  const soonest = words.reduce((least, { due = Infinity }) => Math.min(least, due), Infinity);

  return (
    <>
      <Figures
        figures={STANDINGS.map((standing) => [
          text.standings[standing],
          having(standing).length.toLocaleString(language),
        ])}
      />
      <div className="buttons">
        {session.length > 0 && (
          <button
            className="button primary"
            onClick={() => void practise(session).then(() => goTo('practice/run'))}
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
                {listed.slice(0, MOST_LISTED).map(({ theme, word, spelling }) => (
                  <li key={theme + word} dir="auto">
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
  const text = useText(MODES).practice;
  const { screens } = useText(MENUS);
  const { theme, wordLanguage } = useSettings();
  const words = useLoaded(
    useCallback(
      () => wordsOf(choiceOf({ theme, wordLanguage, level: 'any' })),
      [theme, wordLanguage],
    ),
  );
  return (
    <>
      <TopBar title={screens.practice.name}>
        <ThemeButton anyLevel />
      </TopBar>
      <main className="page practice">
        <p>{text.intro}</p>
        {words && <Words words={words} game={game} />}
      </main>
    </>
  );
}
