import { create } from 'zustand';

const MINUTE_MS = 60_000;

/** False in a hidden page and after a minute without input. Nothing moves by itself then, which spares the battery. */
export const useAttention = create<boolean>(() => true);

export function watchAttention(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function set(present: boolean): void {
    if (present === useAttention.getState()) return;
    // Every endless animation takes its play state from this.
    document.documentElement.style.setProperty('--motion', present ? 'running' : 'paused');
    useAttention.setState(present, true);
  }

  function wake(): void {
    clearTimeout(timer);
    timer = setTimeout(set, MINUTE_MS, false);
    set(!document.hidden);
  }

  for (const type of ['keydown', 'pointerdown', 'visibilitychange'])
    document.addEventListener(type, wake, { capture: true, passive: true });
  wake();
}
