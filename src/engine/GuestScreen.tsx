import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GUEST_SAVE } from '../formats/saves/lists.ts';
import { numberInList } from '../rules/game/list.ts';
import type { Presets } from '../rules/words/editing.ts';
import { DEFAULT_SCENE } from '../rules/words/scenes.ts';
import type { Theme } from '../rules/words/theme.ts';
import { listingOf, packFor } from '../stores/library/packs.ts';
import { useSettings } from '../stores/settings.ts';
import { localSave } from '../stores/storage/local.ts';
import { rememberGame } from '../ui/frame/last-game.ts';
import { useRoute } from '../ui/frame/route.ts';
import { TopBar } from '../ui/frame/TopBar.tsx';
import { useText } from '../ui/locale/text.ts';
import { Figures } from '../ui/widgets/Figures.tsx';
import { createListGame, nameAs, shortName, type ListStore } from './list-game.ts';
import { ListScreen } from './ListScreen.tsx';

const games = new Map<string, ListStore>();

/**
 * A game on the given themes, saved under `route`. It starts again if the save is of another
 * `edition`.
 */
export function guestGame(
  route: string,
  edition: string,
  themes: Theme[],
  terms: Presets,
): ListStore {
  const { play = 'guess' } = terms;
  const name = shortName(nameAs(play, edition));
  const save = localSave(GUEST_SAVE, shortName(nameAs(play, route)));
  const game =
    games.get(name) ??
    createListGame({
      save: { ...save, read: () => [save.read()].find((saved) => saved?.source.choice === name) },
      choice: () => ({ name, level: 'any', themes: () => Promise.resolve(themes.map(listingOf)) }),
      terms: () => ({ limit: useSettings.getState().limit, ...terms }),
      listOf: () => nameAs(play, route),
    });
  games.set(name, game);
  return game;
}

interface Props {
  name: string;
  /** Stands above the game all the time. */
  remark?: string;
  themes: Theme[];
  presets: Presets;
  /** The name that the game is saved under. By default it is the route. */
  place?: string;
  withoutMenu?: boolean;
  /** Changes whenever the themes at this route do. By default they never do. */
  edition?: string;
  children?: ReactNode;
}

/** Plays a link or tries a theme out, leaving the player's own round and streak as they are. */
export function GuestScreen({
  name,
  remark,
  themes,
  presets,
  place,
  withoutMenu,
  edition,
  children,
}: Props): ReactNode {
  const text = useText().listEnd;
  const { play, limit } = useSettings();
  const route = useRoute();
  const terms = useMemo(() => ({ limit, play, ...presets }), [limit, play, presets]);
  const game = guestGame(place ?? route, edition ?? place ?? route, themes, terms);
  const shown = useStore(game.store, (state) => state.game);
  const total = themes.reduce((sum, theme) => sum + packFor(theme).cards.length, 0);
  const number = shown && numberInList(shown);

  useLayoutEffect(() => {
    game.act({ type: 'terms', terms });
    void game.settle();
  }, [game, terms]);
  useEffect(() => rememberGame(route), [route]);
  return (
    <>
      <TopBar title={name} withoutMenu={withoutMenu}>
        {children}
        {terms.play !== 'little' && shown?.round && (
          <Figures className="counters" figures={[[text.progress, `${number}/${total}`]]} />
        )}
      </TopBar>
      {remark && <p className="callout strip">{remark}</p>}
      <ListScreen
        game={game}

        scene={themes.find(({ id }) => id === shown?.source.theme)?.scene ?? DEFAULT_SCENE}
      />
    </>
  );
}
