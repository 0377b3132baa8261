let busy: Promise<unknown> = Promise.resolve();

/** To the browser, waiting for the network is an idle moment. This rules that out for a while. */
export function stayBusyUntil(done: Promise<unknown>): void {
  busy = done;
}

/** Resolves once the browser has nothing more urgent to do. Safari has no idle callback. */
export async function idle(): Promise<void> {
  await busy;
  return new Promise((resolve) => {
    if (typeof requestIdleCallback === 'undefined') setTimeout(resolve, 200);
    else requestIdleCallback(() => resolve(), { timeout: 1000 });
  });
}

export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
