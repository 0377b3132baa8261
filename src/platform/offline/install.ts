/** Chromium's offer to install, which is not in TypeScript's DOM types. */
interface InstallOffer extends Event {
  prompt: () => Promise<unknown>;
}

declare global {
  interface Window {
    installOffer?: InstallOffer;
  }
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

/** The browser offers only once, and often before the app has loaded. So the page holds on to the offer. */
export function holdInstallOffer(): void {
  addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    window.installOffer = offer;
  });
}

/** Reports a function that shows the browser's install prompt, or null once that is spent. */
export function watchInstallOffer(report: (install: (() => void) | null) => void): void {
  function take(offer: InstallOffer): void {
    report(() => {
      report(null);
      offer.prompt().catch(() => {});
    });
  }
  if (window.installOffer) take(window.installOffer);
  addEventListener('beforeinstallprompt', take);
  addEventListener('appinstalled', () => report(null));
}
