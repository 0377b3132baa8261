import { useRef, useState } from 'react';
import { dismiss, notify } from '../../stores/notices.ts';

/**
 * A choice of language that is made only once its files have loaded. Offline they may never do, and
 * the game would be stuck with it. Until then the control shows what was asked for.
 */
export function useLoadedChoice(
  value: string,
  load: (tag: string) => Promise<unknown>,
  choose: (tag: string) => void,
): { value: string; onChange: (tag: string) => void } {
  const [asked, setAsked] = useState<string>();
  const latest = useRef('');

  async function change(tag: string): Promise<void> {
    setAsked((latest.current = tag));
    const loaded = await load(tag).then(
      () => true,
      () => false,
    );
    if (latest.current !== tag) return;
    setAsked(undefined);
    if (!loaded) return notify('no-language');
    dismiss('no-language');
    choose(tag);
  }

  return { value: asked ?? value, onChange: (tag) => void change(tag) };
}
