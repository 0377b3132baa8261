/** Chromium's offer to install, which is not in TypeScript's DOM types. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

/** Reports a function that shows the browser's install prompt, or null once that is spent. */
export function watchInstallOffer(report: (install: (() => void) | null) => void): void {
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    report(() => {
      report(null);
      offer.prompt().catch(() => {});
    });
  });
  addEventListener('appinstalled', () => report(null));
}

/** iOS has no prompt: there the player goes through the Share menu. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  const ios =
    /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  const installed = 'standalone' in navigator && navigator.standalone === true;
  return ios && !installed && !matchMedia('(display-mode: standalone)').matches;
}
