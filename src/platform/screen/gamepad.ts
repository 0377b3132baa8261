export type Control = 'up' | 'down' | 'left' | 'right' | 'start';

/** In the standard mapping: the pad, then Start and the bottom face button. */
const BUTTONS = new Map<number, Control>([
  [12, 'up'],
  [13, 'down'],
  [14, 'left'],
  [15, 'right'],
  [9, 'start'],
  [0, 'start'],
]);
const DEAD_ZONE = 0.5;

function held(): Control[] {
  // Some browsers offer gamepads only in a secure context.
  return (navigator.getGamepads?.() ?? []).flatMap((pad): Control[] => {
    const [x = 0, y = 0] = pad?.axes ?? [];
    const pressed = [...BUTTONS]
      .filter(([index]) => pad?.buttons[index]?.pressed)
      .map(([, control]) => control);
    if (Math.max(Math.abs(x), Math.abs(y)) < DEAD_ZONE) return pressed;
    if (Math.abs(x) > Math.abs(y)) return [...pressed, x < 0 ? 'left' : 'right'];
    return [...pressed, y < 0 ? 'up' : 'down'];
  });
}

/** Gamepads send no events. The function made here tells what was pressed since its last call. */
export function gamepadPoller(): () => Control[] {
  let before: Control[] = [];
  return () => {
    const now = held();
    const fresh = now.filter((control) => !before.includes(control));
    before = now;
    return fresh;
  };
}
