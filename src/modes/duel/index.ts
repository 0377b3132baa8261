import type { Mode } from '../../ui/frame/mode.ts';
/** Together has its place in the menu. It stays for bookmarks and saved duels. */
export const duel: Mode = {
  routes: [{ path: 'duel', load: () => import('./DuelScreen.tsx'), game: true }],
  loadSaves: () => import('./save.ts'),
};
