import type { ReactNode } from 'react';
import type { Turn } from '../../engine/events.ts';
import { Announcer } from '../../engine/round/Announcer.tsx';
import { Celebration } from '../../engine/round/Celebration.tsx';
import { Hint } from '../../engine/round/Hint.tsx';
import { Prompt } from '../../engine/round/Prompt.tsx';
import { Stage } from '../../engine/round/Stage.tsx';
import { Word } from '../../engine/round/Word.tsx';
import { useRoundKeys } from '../../engine/round/keys.ts';
import type { Round } from '../../rules/round/round.ts';
import { viewOf } from '../../rules/round/view.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import { gameAddress } from '../../ui/frame/address.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { ShareText } from '../../ui/widgets/ShareText.tsx';
import type { Standing } from './ranking.ts';
import { type ClassicGame, climbs, limitOf, type Run, runSoFar } from './score.ts';
import { classicGames } from './store.ts';
import './finale.css';

function ShareRun({ run: { score, wins }, limit }: { run: Run; limit: number }): ReactNode {
  const text = useText().run;
  const squares = `${'🟩'.repeat(Math.min(wins, 40))}❌`;
  return (
    <ShareText
      message={['Hangman', squares, text.summary(score, wins, limit), gameAddress()].join('\n')}
    />
  );
}

interface Props {
  game: ClassicGame;
  /** The lost word. */
  round: Round;
  standing: Standing;
  turn: Turn;
  scene: Scene;
}

/** The end of a run: its score and place, the word that ended it, and the words that made it. */
export function Finale({
  game,
  round,
  standing: { list, place, toBeat },
  turn,
  scene,
}: Props): ReactNode {
  const { run: text, play, menus } = useText();
  const run = runSoFar(game);
  const view = viewOf(round, 'written');
  const { language } = round.puzzle;
  const most = Math.max(...run.words.map(({ points = 0 }) => points));
  const isRecord = place === 1 && toBeat > 0;
  const placing = !climbs(game.source.choice)
    ? text.unranked
    : isRecord
      ? play.newBest
      : place > 0
        ? text.place(place)
        : text.unplaced;
  const again = () => void classicGames.guess.next();
  useRoundKeys(() => {}, again);
  return (
    <main
      className="finale"
      data-status="lost"
      data-misses={view.misses}
      data-record={isRecord || undefined}
    >
      <Stage
        {...{ scene }}
        status={place === 1 ? 'won' : 'lost'}
        wins={run.wins}
        cheer={isRecord ? 'run' : undefined}
      />
      <section className="run-score" aria-label={text.over}>
        <h2>
          <strong data-score={run.score}>{text.points(run.score)}</strong> {placing}
        </h2>
        {climbs(game.source.choice) && (
          <>
            <p id="top-five" className="note">
              {text.bestFive(limitOf(game))}
            </p>
            <ol aria-labelledby="top-five">
              {list.map(({ id, score }) => (
                <li key={id} aria-current={id === run.id || undefined}>
                  {score}
                </li>
              ))}
            </ol>
          </>
        )}
      </section>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long run's words are scrolled */}
      <ol className="run-words" tabIndex={0} aria-label={menus.words(run.wins)}>
        {run.words.map(({ word, points }, at) => (
          <li key={at} data-most={points === most || undefined}>
            <bdi lang={language}>{word}</bdi> <b>{points}</b>
            {points === most && <span className="unseen">, {text.bestWord}</span>}
          </li>
        ))}
      </ol>
      <div className="last-word">
        <p className="note">{text.lastWord(run.wins + 1)}</p>
        <Word view={view} />
        <Prompt message={<Hint round={round} />}>
          <ShareRun run={run} limit={limitOf(game)} />
          <Button primary onward label={play.playAgain} data-focus onClick={again} />
        </Prompt>
      </div>
      <Announcer
        {...{ round, view, turn }}
        topic=""
        standing={`${text.points(run.score)}. ${placing}`}
      />
      {isRecord && <Celebration />}
    </main>
  );
}
