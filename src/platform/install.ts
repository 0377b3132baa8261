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
