/** Two taps this close in time and place are one double tap. A mouse wanders less than a finger. */
const DOUBLE_TAP_MS = 500;
const FINGER_SLOP = 32;
const MOUSE_SLOP = 8;

const CONTROLS = 'a, button, label, summary, select, input, textarea';

const closest = ({ target }: Event, selector: string): Element | null =>
  target instanceof Element ? target.closest(selector) : null;

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  rapid: boolean;
}

/** The buttons that were clicked since the keyboard last moved the focus. */
let clicked = new WeakSet<EventTarget>();

/** Whether an element has the focus only because it was clicked, so that Enter and Space are not meant for it. */
export const wasClicked = (target: EventTarget): boolean => clicked.has(target);

/**
 * Makes a double tap do one thing, on every control: its second half presses nothing, neither the
 * same control nor whatever has taken its place. Only from one `data-rapid` key to another, as on
 * the tiles, does every tap count.
 */
export function guardTaps(): void {
  /** The latest tap that counted, and when it ended. */
  let first: (Tap & { at: number }) | undefined;
  /** The pointer that went down last. */
  let latest: (Tap & { second: boolean }) | undefined;

  function press(event: PointerEvent): void {
    const { clientX: x, clientY: y, timeStamp, pointerType } = event;
    const rapid = closest(event, '[data-rapid]') !== null;
    const second =
      first !== undefined &&
      timeStamp - first.at < DOUBLE_TAP_MS &&
      Math.hypot(x - first.x, y - first.y) < (pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP) &&
      !(rapid && first.rapid);
    latest = { x, y, control: closest(event, CONTROLS), rapid, second };
  }

  function click(event: MouseEvent): void {
    // A click without a count comes from a key, a screen reader or the game itself.
    if (event.detail === 0 || !latest) return;
    if (latest.second) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      first = { ...latest, at: event.timeStamp };
      if (first.control) clicked.add(first.control);
    }
  }

  addEventListener('pointerdown', press, true);
  // Or a field that has taken the place would get the focus, and a list would drop down.
  addEventListener(
    'mousedown',
    (event) => latest?.second && latest.control !== first?.control && event.preventDefault(),
    true,
  );
  addEventListener('click', click, true);
  // With typing or a chosen file in between, two taps are two.
  addEventListener(
    'input',
    (event) => closest(event, '[type=checkbox], [type=radio]') || (first = undefined),
    true,
  );
  addEventListener(
    'keydown',
    ({ key }) => {
      first = latest = undefined;
      if (key === 'Tab') clicked = new WeakSet();
    },
    true,
  );
}
