import { type ReactNode, Suspense, useEffect } from 'react';
import { useApp } from '../stores/app.ts';
import { useNotices } from '../stores/notices.ts';
import { Route, useAddress } from '../ui/frame/route.ts';
import { pathOf } from '../ui/frame/routes.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { Menu } from './Menu.tsx';
import { Notices } from './Notices.tsx';
import { Router } from './Router.tsx';

const closeMenu = (): void => useApp.setState({ menu: false });

export function App(): ReactNode {
  const route = useAddress();
  const menu = useApp((app) => app.menu);
  const noticed = useNotices((notices) => notices.length > 0);
  const path = pathOf(route);

  useEffect(() => {
    closeMenu();
    scrollTo(0, 0);
  }, [route]);

  return (
    <Route value={route}>
      <Suspense>
        <ErrorBoundary key={path}>
          <Router route={route} />
          {menu && <Menu current={path} onClose={closeMenu} />}
        </ErrorBoundary>
      </Suspense>
      {noticed && <Notices />}
    </Route>
  );
}
