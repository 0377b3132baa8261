import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';
import type { Control } from '../../../platform/screen/gamepad.ts';
import { DIRECTIONS, type Direction } from '../../../rules/maze/plan.ts';
import { isForControl } from '../../../engine/round/keys.ts';
import { isForGame } from '../../../engine/round/typing.ts';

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

/** The button of the pad that is under a finger, which need not be the one it came down on. */
function padAt({ clientX, clientY }: PointerEvent): Direction | undefined {
  const button = document
    .elementFromPoint(clientX, clientY)
    ?.closest<HTMLElement>('[data-direction]');
  return DIRECTIONS.find((direction) => direction === button?.dataset.direction);
}

/** Keys anywhere, and the pad and swipes in `area`. `at` is in seconds on the page's clock. */
export function useControls(
  area: RefObject<HTMLElement | null>,
  onControl: (control: Control, at: number) => void,
): void {
  const send = useEffectEvent(onControl);

  useLayoutEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    // Each finger by itself: the button of the pad that it is on, or where its swipe began.
    const fingers = new Map<number, Direction | PointerEvent>();

    function press(event: KeyboardEvent): void {
      const control = KEYS.get(event.code) ?? KEYS.get(event.key);
      if (!control || isForControl(event) || !isForGame(event)) return;
      event.preventDefault();
      if (!event.repeat) send(control, event.timeStamp / 1000);
    }

    function touch(event: PointerEvent): void {
      const direction = padAt(event);
      fingers.set(event.pointerId, direction ?? event);
      if (direction) send(direction, event.timeStamp / 1000);
    }

    function move(to: PointerEvent): void {
      const from = fingers.get(to.pointerId);
      if (!from || to.buttons === 0) return;
      if (typeof from === 'string') {
        if ((padAt(to) ?? from) !== from) touch(to);
        return;
      }
      const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
      if (Math.hypot(dx, dy) < SWIPE) return;
      fingers.set(to.pointerId, to);
      const [across, along] = [dx < 0 ? 'left' : 'right', dy < 0 ? 'up' : 'down'] as const;
      send(Math.abs(dx) > Math.abs(dy) ? across : along, to.timeStamp / 1000);
    }

    addEventListener('keydown', press, { signal });
    area.current?.addEventListener('pointerdown', touch, { signal });
    for (const type of ['pointerup', 'pointercancel'] as const)
      addEventListener(type, ({ pointerId }) => fingers.delete(pointerId), { signal });
    area.current?.addEventListener('pointermove', move, { signal });
    return () => stop.abort();
  }, [area]);
}
