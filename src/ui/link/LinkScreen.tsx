import { useMemo, useState, type ReactNode } from 'react';
import { readThemeLink, type SharedTheme } from '../../formats/theme-link.ts';
import { SHARING } from '../../messages/sharing.ts';
import { freshId } from '../../platform/id.ts';
import type { Theme } from '../../rules/theme.ts';
import { keepTheme, ownIdFor, packFor } from '../../stores/own-themes.ts';
import { BadLink } from '../parts/BadLink.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { PLUS, TICK } from '../parts/more-icons.ts';
import { useOwn } from '../parts/own-themes.ts';
import { usePresets } from '../parts/presets.ts';
import { useRoute } from '../parts/route.ts';
import { useText } from '../parts/text.ts';
import { GuestRun } from '../round/GuestRun.tsx';
import './link.css';

function sameWords(a: Theme, b: Theme): boolean {
  const [these, those] = [packFor(a).cards, packFor(b).cards];
  return (
    these.length === those.length &&
    these.every(
      ({ word, hint }, index) => word === those[index]?.word && hint === those[index].hint,
    )
  );
}

function Keep({ theme }: { theme: Theme }): ReactNode {
  const text = useText(SHARING);
  const own = useOwn();
  const [asking, setAsking] = useState(false);
  const kept = own?.some((each) => sameWords(each, theme));
  const name = kept ? text.kept : text.keepInFull;

  function keep(id: string): void {
    setAsking(false);
    void keepTheme({ ...theme, id });
  }

  function offer(): void {
    if (!own || kept) return;
    if (own.some(({ id }) => id === theme.id)) setAsking(true);
    else keep(theme.id);
  }

  return (
    <>
      <button
        className="button slim keep"
        aria-label={name}
        title={name}
        aria-disabled={!own || kept}
        onClick={offer}
      >
        <Icon path={kept ? TICK : PLUS} />
        <span>{kept ? text.kept : text.keep}</span>
      </button>
      {asking && (
        <Dialog title={text.differs} onClose={() => setAsking(false)}>
          <p>{text.differsAdvice}</p>
          <div className="buttons">
            <button className="button primary" onClick={() => keep(freshId())}>
              {text.keepBoth}
            </button>
            <button className="button" onClick={() => keep(theme.id)}>
              {text.replaceMine}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Shared({ route, shared }: { route: string; shared: SharedTheme }): ReactNode {
  const theme = useMemo(() => ({ ...shared.theme, id: ownIdFor(shared.theme.id) }), [shared]);
  usePresets(shared.presets);
  return (
    <GuestRun runKey={route} theme={theme}>
      <Keep theme={theme} />
    </GuestRun>
  );
}

export default function LinkScreen(): ReactNode {
  const route = useRoute();
  const shared = useMemo(() => readThemeLink(route), [route]);
  return typeof shared === 'string' ? (
    <BadLink fault={shared} />
  ) : (
    <Shared key={route} route={route} shared={shared} />
  );
}
