export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

export function isInstalled(): boolean {
  return (
    ('standalone' in navigator && navigator.standalone === true) ||
    matchMedia('(display-mode: standalone)').matches
  );
}

export const isOnHomeScreen = (): boolean => isIos() && isInstalled();

/** iOS has no prompt: there the player goes through the Share menu. */
export const installsByHand = (): boolean => isIos() && !isOnHomeScreen();

/** Every browser on iOS is built on Safari, and deletes data as it does. */
export const isSafari = (): boolean =>
  isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);
