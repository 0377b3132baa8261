import type { ReactNode } from 'react';
import type { Messages } from '../../../languages/messages.ts';
import { status } from '../../../rules/round/round.ts';
import { viewOf } from '../../../rules/round/view.ts';
import type { Turn } from '../../../engine/events.ts';
import { usePresentation } from '../../../stores/presentation.ts';
import { useSkin } from '../../../ui/frame/skin.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Announcer } from '../../../engine/round/Announcer.tsx';
import { Celebration } from '../../../engine/round/Celebration.tsx';
import { useFocusHome, useLatestEvent } from '../../../engine/round/hooks.ts';
import { useRoundKeys } from '../../../engine/round/keys.ts';
import { Stage } from '../../../engine/round/Stage.tsx';
import { Tiles } from '../../../engine/round/Tiles.tsx';
import { Word } from '../../../engine/round/Word.tsx';
import { Figures } from '../../../ui/widgets/Figures.tsx';
import { Prompts } from './Prompts.tsx';
import { BOXES, GOES, goesLeft, wordLength, type WordWize } from './rules/wordwize.ts';
import { Scores } from './Scores.tsx';
import { wordWizeGame } from './store.ts';

function messageFor(game: WordWize, [event]: Turn['events'], text: Messages['wordWize']): string {
  if (game.lives === 0) return text.gameOver(game.score);
  if (status(game.round) === 'lost') return text.lifeGone(game.lives);
  if (status(game.round) === 'won')
    return game.bonus ? text.bonus(game.bonus) : text.solved(wordLength(game));
  if (event?.type === 'hit') return text.hit(event.key, event.places);
  if (event?.type === 'miss' || event?.type === 'repeat') return text[event.type](event.key);
  return text.welcome;
}

export function Board({ game, turn }: { game: WordWize; turn: Turn }): ReactNode {
  const text = useText().wordWize;
  const view = viewOf(
    game.round,
    usePresentation((shown) => shown.letterCase),
  );
  const { hasCandles } = useSkin();
  const word = useFocusHome();
  const latest = useLatestEvent(turn);
  const next = () => void wordWizeGame.next();
  const message = messageFor(game, turn.events, text);
  // The fifth box shows full for as long as its bonus does.
  const filled = game.bonus ? BOXES : game.boxes;
  useRoundKeys(wordWizeGame.act, next);

  return (
    <main className="wordwize" data-status={view.status} data-misses={view.misses}>
      <p className="message-line">{message}</p>
      <section className="box letter-box">
        <h2>{text.letterBox}</h2>
        <Tiles view={view} act={wordWizeGame.act} usedInLowerCase />
      </section>
      <section className="box top-five">
        <Scores current={game.id} />
      </section>
      <section className="box bonus">
        <h2>{text.bonusStatus}</h2>
        <p className="bonus-boxes" aria-hidden="true">
          {Array.from({ length: BOXES }, (_, index) => (
            <span key={index} data-filled={index < filled || undefined} />
          ))}
        </p>
        <p className="note">{game.bonus ? `+${game.bonus}` : text.boxes(filled)}</p>
      </section>
      {hasCandles && (
        <Stage
          figure="candles"
          scene="library"
          status={view.status}
          misses={GOES - goesLeft(game)}
          limit={GOES}
          hit={latest === 'hit' ? turn.number : null}
        />
      )}
      <Word ref={word} view={view} />
      <Figures
        className="status-line"
        figures={[
          [text.score, game.score, true],
          [text.lives, game.lives],
          [text.goes, goesLeft(game)],
          [text.length, wordLength(game)],
        ]}
      />
      <Prompts game={game} justLost={latest === 'lost'} next={next} />
      <Announcer
        round={game.round}
        view={view}
        turn={turn}
        topic={game.source.name}
        standing={view.status === 'playing' ? text.standing(goesLeft(game), game.score) : message}
      />
      {latest === 'won' && <Celebration />}
    </main>
  );
}
