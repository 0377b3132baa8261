import { lazy, Suspense, useDeferredValue, useEffect, type ReactNode } from 'react';
import { MODES } from '../../modes/index.ts';
import { downloaded } from '../../platform/network.ts';
import { optional } from '../../skins/optional.ts';
import { useApp } from '../../stores/app.ts';
import { useNotices } from '../../stores/notices.ts';
import { pathOf } from '../frame/address.ts';
import { Modes } from '../frame/mode.ts';
import { Route, useAddress } from '../frame/route.ts';
import { showLanguage } from '../locale/text.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Router } from './Router.tsx';

const Notices = optional<object>(() => showLanguage().then(() => import('./Notices.tsx')));
const Menu = lazy(() => downloaded(import('./Menu.tsx')));
const closeMenu = (): void => useApp.setState({ menu: false });

export function App(): ReactNode {
  const route = useAddress();
  const wanted = useApp((app) => app.menu);
  // It opens once it has loaded, and closes at once.
  const menu = useDeferredValue(wanted) && wanted;
  const noticed = useNotices((notices) => notices.length > 0);
  const path = pathOf(route);

  useEffect(() => {
    closeMenu();
    scrollTo(0, 0);
  }, [route]);

  return (
    <Modes value={MODES}>
      <Route value={route}>
        <Suspense>
          <ErrorBoundary key={path}>
            <Router route={route} />
            {menu && <Menu current={path} onClose={closeMenu} />}
          </ErrorBoundary>
        </Suspense>
        <Suspense>{noticed && <Notices />}</Suspense>
      </Route>
    </Modes>
  );
}
