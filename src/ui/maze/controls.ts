import { useLayoutEffect, useEffectEvent, type RefObject } from 'react';
import type { Control } from '../../platform/gamepad.ts';
import { isForGame } from '../round/keys.ts';

/** By position, so that WASD lies under the same fingers on AZERTY. */
const KEYS = new Map<string, Control>(
  Object.entries({
    ArrowUp: 'up',
    KeyW: 'up',
    ArrowLeft: 'left',
    KeyA: 'left',
    ArrowDown: 'down',
    KeyS: 'down',
    ArrowRight: 'right',
    KeyD: 'right',
    Escape: 'start',
    Space: 'start',
    Enter: 'start',
  } as const),
);

/** Pixels that make a swipe. The finger can stay down and swipe on from there. */
const SWIPE = 18;

/** Keys anywhere, and swipes across `area`. `at` is in seconds on the page's clock. */
export function useControls(
  area: RefObject<HTMLElement | null>,
  onControl: (control: Control, at: number) => void,
): void {
  const send = useEffectEvent(onControl);

  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let from: PointerEvent | undefined;

    function press(event: KeyboardEvent): void {
      const control = KEYS.get(event.code) ?? KEYS.get(event.key);
      const onButton =
        event.target instanceof HTMLButtonElement && (event.key === ' ' || event.key === 'Enter');
      if (!control || onButton || !isForGame(event)) return;
      event.preventDefault();
      if (!event.repeat) send(control, event.timeStamp / 1000);
    }

    function move(to: PointerEvent): void {
      if (!from || to.buttons === 0) return;
      const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
      if (Math.hypot(dx, dy) < SWIPE) return;
      from = to;
      const [across, along] = [dx < 0 ? 'left' : 'right', dy < 0 ? 'up' : 'down'] as const;
      send(Math.abs(dx) > Math.abs(dy) ? across : along, to.timeStamp / 1000);
    }

    addEventListener('keydown', press, { signal });
    area.current?.addEventListener('pointerdown', (event) => (from = event), { signal });
    area.current?.addEventListener('pointermove', move, { signal });
    return () => stop.abort();
  }, [area]);
}
