import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ARCADE } from '../../messages/arcade.ts';
import { runHasBegun } from '../../rules/hangman/run.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import type { Hunter } from '../../rules/maze/hunters.ts';
import { LIVES } from '../../rules/maze/life.ts';
import { between, playerOf, type Ghost, type Picture } from '../../rules/maze/picture.ts';
import { PLAN } from '../../rules/maze/word-maze.ts';
import { highScores } from '../../stores/arcade.ts';
import { useSettings } from '../../stores/settings.ts';
import {
  dealIntoMaze,
  follow,
  setRelaxed,
  useWordMaze,
  wordMaze,
  type MazeFrame,
} from '../../stores/word-maze.ts';
import { Cabinet } from '../maze/Cabinet.tsx';
import { useChoice } from '../parts/chosen.ts';
import { useText } from '../parts/text.ts';
import { ThemeButton } from '../parts/ThemeButton.tsx';
import { TopBar } from '../parts/TopBar.tsx';
import { NoWords } from '../parts/Trouble.tsx';
import { Announcer } from '../round/Announcer.tsx';
import { Celebration } from '../round/Celebration.tsx';
import { Clue } from '../round/Clue.tsx';
import { Hint } from '../round/Hint.tsx';
import { useLatestEvent } from '../round/hooks.ts';
import { Word } from '../round/Word.tsx';

function moodOf({ scared, asleep }: Hunter): Ghost['mood'] {
  if (asleep > 0) return 'asleep';
  if (scared === 0) return 'hunting';
  return scared > 120 ? 'scared' : 'recovering';
}

function pictureOf({ previous, game, share }: MazeFrame): Omit<Picture, 'seconds'> {
  const ghosts = game.hunters.map((hunter, number) => ({
    ...between(PLAN, previous.hunters[number] ?? hunter, hunter, share),
    number,
    mood: moodOf(hunter),
  }));
  const { letters, pellets, phase } = game;
  return {
    dots: [],
    pellets,
    letters,
    player: playerOf(PLAN, previous, game, share),
    ghosts: phase === 'dying' ? [] : ghosts,
  };
}

export default function WordMazeScreen(): ReactNode {
  const text = useText(ARCADE);
  const settings = useSettings();
  const game = useStore(wordMaze.store, (state) => state.game);
  const best = useStore(highScores.store, (scores) => scores.wordMaze);
  const { turn, failed } = useWordMaze();
  const latest = useLatestEvent(turn);
  const begun = game !== null && runHasBegun(game, LIVES);
  const outdated = game?.source.choice !== useChoice();
  const view = game && viewOf(game.round, settings.letterCase);

  useEffect(() => {
    if (outdated && !begun) void dealIntoMaze();
  }, [outdated, begun]);

  return (
    <>
      <TopBar title="Word Maze" quiet>
        <ThemeButton game={game} underway={begun} />
        <button
          className="button slim speed"
          aria-label={text.speedInFull}
          aria-pressed={settings.relaxed}
          onClick={() => setRelaxed(!settings.relaxed)}
        >
          {text.speed}
        </button>
      </TopBar>
      {failed && <NoWords />}
      {game && view && !failed && (
        <Cabinet
          className="cabinet"
          data-status={view.status}
          data-misses={view.misses}
          {...{ game, best, pictureOf, follow }}
          arcade={wordMaze}
          plan={PLAN}
          stage={[text.words, game.solved]}
          again={() => void dealIntoMaze()}
        >
          <Word view={view} />
          <div className="maze-clue message">
            <Clue view={view} topic={game.source.name} />
            <Hint round={game.round} />
          </div>
          <Announcer round={game.round} view={view} turn={turn} topic={game.source.name} />
          <p className="unseen">
            {text.lying(
              game.letters
                .map(({ key }) => key)
                .sort()
                .join(', '),
            )}
          </p>
          {latest === 'won' && <Celebration />}
        </Cabinet>
      )}
    </>
  );
}
