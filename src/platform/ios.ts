/** iOS has no prompt: there the player goes through the Share menu. */
export function installsByHand(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  const ios =
    /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
  const installed = 'standalone' in navigator && navigator.standalone === true;
  return ios && !installed && !matchMedia('(display-mode: standalone)').matches;
}
