import { useMemo, useState, type ReactNode } from 'react';
import { freshSeed } from '../../platform/seed.ts';
import { isUnderway } from '../../rules/game/mode.ts';
import { useSettings } from '../../stores/settings.ts';
import { formatDay } from '../../ui/locale/dates.ts';
import { useText } from '../../ui/locale/text.ts';
import { Chips } from '../../ui/widgets/Chips.tsx';
import { StatCards } from '../../ui/widgets/StatCards.tsx';

import { Spellings } from './Spellings.tsx';
import type { PracticeWord } from './progress.ts';
import type { Standing } from './rules/memory.ts';
import { type Practice, sessionOf } from './rules/session.ts';
import { StartButtons } from './StartButtons.tsx';
import '../../ui/widgets/chips.css';

const STANDINGS: Standing[] = ['due', 'new', 'learning', 'mastered'];
const MOST_LISTED = 60;

/** A long list under spaced review. */
export function Deck({ words, game }: { words: PracticeWord[]; game: Practice }): ReactNode {
  const text = useText().practice;
  const language = useSettings((settings) => settings.language);
  const having = (standing: Standing) => words.filter((word) => word.standing === standing);
  const [seed] = useState(freshSeed);
  const session = useMemo(() => sessionOf(words, seed), [words, seed]);

  const met = useMemo(
    () => words.filter(({ standing }) => standing === 'learning' || standing === 'mastered'),
    [words],
  );
  const soonest = words.reduce((least, { due = Infinity }) => Math.min(least, due), Infinity);

  return (
    <>
      <p>{text.intro}</p>
      <StatCards
        figures={STANDINGS.map((standing) => [
          text.standings[standing],
          having(standing).length.toLocaleString(language),
        ])}
      />
      <StartButtons kind="deck" tasks={session} {...{ game, words }} />

      {session.length > 0 && game.kind === 'deck' && isUnderway(game) && (
        <p className="note">{text.finishFirst}</p>
      )}
      {session.length === 0 && <p>{text.doneToday(formatDay(soonest, language))}</p>}
      {/* Due and new words stay unseen, since they are about to be asked. */}
      {met.length > 0 && (
        <Spellings words={met}>
          {(['learning', 'mastered'] as const).map((standing) => {
            const listed = having(standing);
            return (
              listed.length > 0 && (
                <section key={standing} className="stack">
                  <h2>{text.standings[standing]}</h2>
                  <Chips words={listed.map(({ spelling }) => spelling)} most={MOST_LISTED} />
                </section>
              )
            );
          })}
        </Spellings>
      )}
    </>
  );
}
