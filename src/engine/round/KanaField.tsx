import type { Action } from '../../rules/round/reducer.ts';
import { type ReactNode, useRef, useState } from 'react';
import { toHiragana } from 'wanakana';
import { useListener } from '../../ui/frame/listening.ts';
import { useText } from '../../ui/locale/text.ts';
import { isForGame } from './typing.ts';

/** An input method needs a field to type into. It also turns romaji into kana, each of which is a guess. */
export default function KanaField({ act }: { act: (action: Action) => void }): ReactNode {
  const text = useText().play;
  const field = useRef<HTMLInputElement>(null);
  const [pending, setPending] = useState('');

  /** An incomplete syllable stays in the field. A final n becomes ん only on Enter. */
  function guess(typed: string, complete = false): void {
    const kana = toHiragana(typed, { IMEMode: !complete, convertLongVowelMark: false });
    const [rest = ''] = /[a-z']*$/i.exec(kana) ?? [];
    for (const letter of kana.match(/[ぁ-ゖ]/g) ?? []) act({ type: 'letter', letter });
    setPending(complete ? '' : rest);
  }

  function focusField(event: KeyboardEvent): void {
    if (!/^([a-z]|Process)$/i.test(event.key) || !isForGame(event)) return;
    field.current?.focus();
    event.stopPropagation();
  }
  // In the capture phase, or `useRoundKeys` would take the letter before the field gets it.
  useListener(['keydown'], focusField, { capture: true });

  return (
    <input
      ref={field}
      className="kana-field"
      lang="ja"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      aria-label={text.kana}
      placeholder={text.kana}
      value={pending}
      onChange={({ target, nativeEvent }) =>
        (nativeEvent as InputEvent).isComposing ? setPending(target.value) : guess(target.value)
      }
      onCompositionEnd={({ currentTarget }) => guess(currentTarget.value)}
      onKeyDown={({ key, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Backspace' && pending === '') act({ type: 'erase' });
        if (key !== 'Enter') return;
        // If this ends the word, the same key would go on to press "Next word".
        nativeEvent.preventDefault();
        guess(pending, true);
        act({ type: 'submit' });
      }}
    />
  );
}
