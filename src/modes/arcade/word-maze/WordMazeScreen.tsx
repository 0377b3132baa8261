import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DealError } from '../../../engine/GameScreen.tsx';
import { LIVES } from '../../../rules/maze/life.ts';
import { between, playerOf, type Ghost, type Picture } from '../../../rules/maze/picture.ts';
import { runHasBegun } from '../../../rules/round/run.ts';
import { viewOf } from '../../../rules/round/view.ts';
import { choiceOf } from '../../../stores/library/library.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { highScores } from '../maze/store.ts';
import { useChoice, useSettings } from '../../../stores/settings.ts';
import { TopBar } from '../../../ui/frame/TopBar.tsx';
import { useText } from '../../../ui/locale/text.ts';
import { MazeScreen } from '../maze/MazeScreen.tsx';
import { ThemeButton } from '../../../ui/picker/ThemeButton.tsx';
import { Announcer } from '../../../engine/round/Announcer.tsx';
import { Celebration } from '../../../engine/round/Celebration.tsx';
import { Clue } from '../../../engine/round/Clue.tsx';
import { Hint } from '../../../engine/round/Hint.tsx';
import { useLatestEvent } from '../../../engine/round/hooks.ts';
import { Word } from '../../../engine/round/Word.tsx';
import type { Hunter } from './rules/hunters.ts';
import { PLAN } from './rules/word-maze.ts';
import {
  dealIntoMaze,
  follow,
  followEdits,
  setRelaxed,
  useWordMaze,
  wordMazeGame,
  type MazeFrame,
} from './store.ts';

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
  const text = useText().arcade;
  const settings = useSettings();
  const game = useStore(wordMazeGame.store, (state) => state.game);
  const best = useStore(highScores.store, (scores) => scores.wordMaze);
  const { turn, failure } = useWordMaze();
  const latest = useLatestEvent(turn);
  const begun = game !== null && runHasBegun(game, LIVES);
  const outdated = game?.source.choice !== choiceOf(useChoice('wordMaze')).name;
  const view = game && viewOf(game.round, settings.letterCase);

  useEffect(() => {
    if (outdated && !begun) void dealIntoMaze();
  }, [outdated, begun]);
  useEffect(() => void followEdits(), []);

  return (
    <>
      <TopBar title="Word Maze" quiet>
        <ThemeButton chooser="wordMaze" game={game} underway={begun} />
        <Button
          slim
          className="speed"
          label={text.speed}
          aria-label={text.speedInFull}
          aria-pressed={settings.relaxed}
          onClick={() => setRelaxed(!settings.relaxed)}
        />
      </TopBar>
      {failure && <DealError {...failure} />}
      {game && view && !failure && (
        <MazeScreen
          className="maze-screen"
          data-status={view.status}
          data-misses={view.misses}
          {...{ game, best, pictureOf, follow }}
          arcade={wordMazeGame}
          plan={PLAN}
          stage={[text.words, game.solved]}
          again={() => void dealIntoMaze()}
        >
          <Word view={view} />
          <div className="maze-clue message">
            <Clue view={view} topic={game.source.name} />
            <Hint round={game.round} withPicture />
          </div>
          <Announcer round={game.round} view={view} turn={turn} topic={game.source.name} />
          <p className="unseen">
            {text.letters(
              game.letters
                .map(({ key }) => key)
                .sort()
                .join(', '),
            )}
          </p>
          {latest === 'won' && <Celebration />}
        </MazeScreen>
      )}
    </>
  );
}
