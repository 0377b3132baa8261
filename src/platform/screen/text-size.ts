/** Text this much larger than usual gets the layout for large print. */
const LARGE = 1.2;

let probe: HTMLElement | undefined;

/** Scales all text, and from then on marks the root with `data-large` while this or the browser's own setting makes it large. */
export function showTextSize(percent: number): void {
  const root = document.documentElement;
  root.style.setProperty('--text-size', String(percent / 100));
  function mark(): void {
    // What base.css makes of this window with neither setting.
    const usual = Math.max(16, Math.min(0.0235 * innerHeight, 0.027 * innerWidth));
    root.toggleAttribute(
      'data-large',
      parseFloat(getComputedStyle(root).fontSize) >
        LARGE * usual + (root.dataset.skin === 'spectrum' ? 4 : 0),
    );
  }
  if (probe) return mark();
  probe = Object.assign(document.createElement('div'), { className: 'text-probe' });
  document.body.append(probe);
  new ResizeObserver(mark).observe(probe);
}
