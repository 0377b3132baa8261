import { CLASSIC_SAVE } from '../formats/saves.ts';
import type { Classic } from '../rules/hangman/classic.ts';
import { hashOf } from '../rules/hash.ts';
import type { Theme } from '../rules/theme.ts';
import { classicRules } from './classic.ts';
import { listingOf } from './own-themes.ts';
import type { Play } from './play.ts';
import { localSave } from './saving.ts';

const save = localSave(CLASSIC_SAVE, 'guest');
const runs = new Map<string, Play<Classic>>();

/**
 * Classic rounds on one theme, apart from the player's own round and streak. `key` tells runs
 * apart; the latest one survives a reload.
 */
export function guestPlay(key: string, theme: Theme): Play<Classic> {
  const name = hashOf(key).toString(36);
  const read = () => {
    const game = save.read();
    return game?.source.choice === name ? game : undefined;
  };
  const run =
    runs.get(name) ??
    classicRules({ ...save, read }, () => ({
      name,
      level: 'any',
      themes: () => Promise.resolve([listingOf(theme)]),
    }));
  runs.set(name, run);
  return run;
}
