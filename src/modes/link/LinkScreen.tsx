import { useCallback, useMemo, type ReactNode } from 'react';
import { GuestScreen } from '../../engine/GuestScreen.tsx';
import { withPresets } from '../../formats/presets.ts';
import { readThemeLink, type SharedTheme } from '../../formats/theme-link.ts';
import { within } from '../../platform/timeout.ts';
import type { NewTheme, Presets } from '../../rules/words/editing.ts';
import { adoptIds } from '../../rules/words/identity.ts';
import { ownIdFor, ownThemeById, ownThemes } from '../../stores/library/own-themes.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { useRoute } from '../../ui/frame/route.ts';
import { UndoOffer } from '../../ui/frame/UndoOffer.tsx';
import { BadLinkScreen } from '../../tools/sharing/BadLinkScreen.tsx';
import { Keep } from '../../tools/sharing/Keep.tsx';

/** A round is waiting, and matters more than the ids of its words. */
const PATIENCE_MS = 1000;

/** An old link has no ids. Where the player has a copy, its words count as that copy's. */
async function withOwnIds(linked: NewTheme): Promise<NewTheme> {
  const id = ownIdFor(linked.id);
  if (linked.changed !== undefined) return { ...linked, id };
  await within(PATIENCE_MS, ownThemes.open()).catch(() => {});
  return { ...linked, id, words: adoptIds(linked.words, ownThemeById(id)?.words ?? []) };
}

function Shared({ shared }: { shared: SharedTheme }): ReactNode {
  const theme = useLoaded(useCallback(() => withOwnIds(shared.theme), [shared]));
  const kept = useMemo(
    () => theme && { ...theme, presets: withPresets(shared.presets, { layout: undefined }) },
    [theme, shared],
  );
  // An older link does not name "Guess it".
  const presets = useMemo((): Presets => ({ play: 'guess', ...shared.presets }), [shared]);
  return (
    theme &&
    kept && (
      <>
        <GuestScreen name={theme.name} themes={[theme]} presets={presets}>
          <Keep theme={kept} />
        </GuestScreen>
        <UndoOffer floating />
      </>
    )
  );
}

export default function LinkScreen(): ReactNode {
  const route = useRoute();
  const shared = useMemo(() => readThemeLink(route), [route]);
  return typeof shared === 'string' ? (
    <BadLinkScreen fault={shared} />
  ) : (
    <Shared key={route} shared={shared} />
  );
}
