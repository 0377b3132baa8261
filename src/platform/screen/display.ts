/** Keeps the display on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  // A page loses its lock whenever it is hidden.
  function request(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => {});
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    void lock?.then((held) => held?.release());
  };
}

/** An iPhone cannot. */
export const canFillScreen = (): boolean => document.fullscreenEnabled;

export function toggleFullScreen(): void {
  const done = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  done.catch(() => {});
}
