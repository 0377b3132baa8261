import { lazy, Suspense, useDeferredValue, useEffect, type ReactNode } from 'react';
import { optional } from '../../skins/optional.ts';
import { useApp } from '../../stores/app.ts';
import { useNotices } from '../../stores/notices.ts';
import ClassicScreen from '../classic/ClassicScreen.tsx';
import { Route, useAddress } from '../parts/route.ts';
import { Boundary } from './Boundary.tsx';

const Screens = lazy(() => import('./Screens.tsx'));
const Notices = optional(() => import('./Notices.tsx'));
const Menu = lazy(() => import('./Menu.tsx'));
const closeMenu = (): void => useApp.setState({ menu: false });

export function App(): ReactNode {
  const route = useAddress();
  const wanted = useApp((app) => app.menu);
  // It opens once it has loaded, and closes at once.
  const menu = useDeferredValue(wanted) && wanted;
  const noticed = useNotices((notices) => notices.length > 0);
  const [path = ''] = route.split('/');

  useEffect(() => {
    closeMenu();
    scrollTo(0, 0);
  }, [route]);

  return (
    <Route value={route}>
      <Suspense>
        <Boundary key={path}>
          {path ? <Screens path={path} /> : <ClassicScreen />}
          {menu && <Menu current={path} onClose={closeMenu} />}
        </Boundary>
      </Suspense>
      <Suspense>{noticed && <Notices />}</Suspense>
    </Route>
  );
}
