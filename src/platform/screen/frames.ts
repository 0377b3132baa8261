/**
 * Calls `draw` once per display frame with the seconds since the first and since the page began,
 * until it returns false or the returned function is called.
 */
export function everyFrame(draw: (seconds: number, now: number) => boolean): () => void {
  let start: number | undefined;
  let request = requestAnimationFrame(function step(now) {
    start ??= now;
    if (draw((now - start) / 1000, now / 1000)) request = requestAnimationFrame(step);
  });
  return () => cancelAnimationFrame(request);
}

export function wantsStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
