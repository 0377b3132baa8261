import { memo, useDeferredValue, type ReactNode, type Ref } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Slot, View } from '../../rules/hangman/view.ts';
import { useText } from '../parts/text.ts';
import { patternOf } from './speech.ts';
import { slotWidth, wordMargin, wordsOf } from './wrapping.ts';
import './word.css';

const Letter = memo(function Letter({ state, text, draft, cursor }: Slot): ReactNode {
  // Starting an animation is slow, so it waits until the letter shows.
  const popped = useDeferredValue(state) === 'found';
  return (
    <span
      className={`slot ${state}`}
      data-slot={state === 'given' ? undefined : ''}
      data-draft={draft || undefined}
      data-cursor={cursor || undefined}
    >
      <span className={popped ? 'popped' : undefined}>{text}</span>
    </span>
  );
});

export function Word({ view, ref }: { view: View; ref?: Ref<HTMLElement> }): ReactNode {
  const text = useText(PLAY);
  const words = wordsOf(view.slots);
  const fontSize = slotWidth(words.map((word) => word.length));
  return (
    <section ref={ref} className="word" tabIndex={-1} aria-label={text.word}>
      <p className="unseen">{useDeferredValue(patternOf(view, text))}</p>
      <div
        className="slots"
        style={{ fontSize }}
        lang={view.language}
        dir="auto"
        translate="no"
        aria-hidden="true"
      >
        {words.map((word, index) => (
          <span key={index} className="run" style={{ marginInline: wordMargin(word.length) }}>
            {word.map((slot, place) => (
              <Letter key={place} {...slot} />
            ))}
          </span>
        ))}
      </div>
    </section>
  );
}
