import { useDeferredValue, type ReactNode, type Ref } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { View } from '../../rules/hangman/view.ts';
import { useText } from '../parts/text.ts';
import { patternOf } from './speech.ts';
import { slotWidth, wordsOf } from './wrapping.ts';
import './word.css';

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
          <span key={index} className="run">
            {word.map((slot, place) => (
              <span
                key={place}
                className={`slot ${slot.state}`}
                data-slot={slot.state === 'given' ? undefined : ''}
                data-draft={slot.draft || undefined}
                data-cursor={slot.cursor || undefined}
              >
                {slot.text && <span>{slot.text}</span>}
              </span>
            ))}
          </span>
        ))}
      </div>
    </section>
  );
}
