import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ARCADE } from '../../messages/arcade.ts';
import type { RoundEvent } from '../../rules/hangman/reducer.ts';
import { viewOf } from '../../rules/hangman/view.ts';
import type { Hunter } from '../../rules/maze/hunters.ts';
import type { MazeEvent } from '../../rules/maze/life.ts';
import { between, playerOf, type Ghost, type Picture } from '../../rules/maze/picture.ts';
import { PLAN, wantsWord, type WordMaze, type WordMazeEvent } from '../../rules/maze/word-maze.ts';
import { highScores, type Frame } from '../../stores/arcade.ts';
import { choiceOf } from '../../stores/library.ts';
import { changeSettings, useSettings } from '../../stores/settings.ts';
import { report } from '../../stores/table.ts';
import { dealIntoMaze, showTurn, useWordMaze, wordMaze } from '../../stores/word-maze.ts';
import { Cabinet } from '../maze/Cabinet.tsx';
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

type MazeFrame = Frame<WordMaze, WordMazeEvent>;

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

const isGuess = (event: WordMazeEvent): event is RoundEvent =>
  ['hit', 'miss', 'won', 'lost'].includes(event.type);

function follow({ game, events }: MazeFrame): MazeEvent[] {
  const guesses = events.filter(isGuess);
  if (guesses.length > 0) {
    showTurn(guesses);
    report(guesses, game, true);
  }
  if (wantsWord(game)) void dealIntoMaze();
  return events.filter((event): event is MazeEvent => !isGuess(event));
}

function setRelaxed(relaxed: boolean): void {
  changeSettings({ relaxed });
  wordMaze.change((game) => ({ ...game, relaxed }));
}

export default function WordMazeScreen(): ReactNode {
  const text = useText(ARCADE);
  const settings = useSettings();
  const game = useStore(wordMaze.store, (state) => state.game);
  const best = useStore(highScores.store, (scores) => scores.wordMaze);
  const { turn, failed } = useWordMaze();
  const latest = useLatestEvent(turn);
  const begun = game !== null && game.round.tried.length > 0;
  const outdated = game?.source.choice !== choiceOf(settings).name;
  const view = game && viewOf(game.round, settings.letterCase);

  useEffect(() => {
    if (outdated && !begun) void dealIntoMaze();
  }, [outdated, begun]);

  return (
    <>
      <TopBar title="Word Maze" quiet>
        <ThemeButton
          theme={settings.theme}
          underway={begun}
          waiting={begun && outdated}
          onPick={(theme) => changeSettings({ theme })}
        />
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
