import { useState, type ReactNode } from 'react';
import { speak } from '../../platform/audio/speech.ts';
import { viewOf } from '../../rules/round/view.ts';
import { capital, characters, collatorFor } from '../../rules/words/letters.ts';
import { usePresentation } from '../../stores/presentation.ts';
import { ONWARD } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Announcer } from '../round/Announcer.tsx';
import { Celebration } from '../round/Celebration.tsx';
import { useDealCount, useFocusHome, useLatestEvent } from '../round/hooks.ts';
import { useRoundKeys } from '../round/keys.ts';
import { Prompt } from '../round/Prompt.tsx';
import type { RoundProps } from '../round/RoundScreen.tsx';
import { Stage } from '../round/Stage.tsx';
import { Tiles } from '../round/Tiles.tsx';
import { isWithin } from '../round/typing.ts';
import { Word } from '../round/Word.tsx';
import { useSpokenCue } from '../../ui/voice/hooks.ts';
import { wordOf } from '../../ui/voice/sayings.ts';
import { SpeakButton } from '../../ui/voice/SpeakButton.tsx';
import './little.css';

/** In the order of the alphabet, about five to a row. */
function rowsOf(keys: readonly string[], language: string): string[][] {
  const sorted = keys.toSorted(collatorFor(language).compare);
  const count = keys.length > 12 ? 3 : 2;
  const width = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, row) => sorted.slice(row * width, (row + 1) * width));
}

function Little({ round, turn, topic, scene, act, next, nextLabel }: RoundProps): ReactNode {
  const { voice } = useText();
  const text = useText().play;
  const letterCase = usePresentation((shown) => shown.letterCase);
  const { puzzle } = round;
  const { word, language } = puzzle;
  const view = viewOf(round, letterCase);
  const { status, limit } = view;
  const home = useFocusHome();
  const latest = useLatestEvent(turn);
  const [unheard, setUnheard] = useState(false);
  const showWord = () => setUnheard(true);

  useSpokenCue(status === 'playing' ? [wordOf(puzzle)] : [], showWord);
  useRoundKeys(act, () => status !== 'playing' && next());

  const again = (
    <SpeakButton
      className="button"
      label={voice.word}
      sayings={[wordOf(puzzle)]}
      onUnheard={showWord}
    />
  );
  return (
    <main
      className="round little"
      data-status={status}
      data-misses={view.misses}
      // A child taps the picture to hear it. The button does the same for a keyboard.
      onPointerUp={({ nativeEvent }) =>
        isWithin(nativeEvent, '.picture') && void speak(wordOf(puzzle))
      }
    >
      {/* After a lost word the scarecrow gets new balloons, so that the child sees no defeat. */}
      <Stage
        {...{ scene, limit }}
        picture={puzzle}
        figure="balloons"
        status={status === 'lost' ? 'playing' : status}
        misses={status === 'lost' ? 0 : view.misses}
        hit={latest === 'hit' || latest === 'lost' ? turn.number : null}
      />

      <Word ref={home} view={view} />
      <div className="panel">
        {status === 'playing' ? (
          <div className="answers">
            {unheard && !puzzle.picture && !puzzle.photo && (
              <p className="model" lang={language} dir="auto" translate="no">
                {letterCase === 'written'
                  ? word
                  : characters(word)
                      .map((each) => capital(each, language))
                      .join('')}
              </p>
            )}
            {again}
          </div>
        ) : (
          <Prompt
            message={
              <span className="unseen" lang={language}>
                {word}
              </span>
            }
          >
            {again}
            <Button
              primary
              icon={ONWARD}
              aria-label={nextLabel ?? text.nextWord}
              data-focus
              onClick={next}
            />
          </Prompt>
        )}
      </div>
      <Tiles view={view} act={act} few={rowsOf(puzzle.keys, language)} />
      <Announcer round={round} view={view} turn={turn} topic={topic} />
      {latest === 'won' && <Celebration />}
    </main>
  );
}

/** Hangman for a child who cannot read yet. */
export function LittleRound(props: RoundProps): ReactNode {
  return <Little key={useDealCount(props.round)} {...props} />;
}
