import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useApp } from '../../stores/app.ts';
import { useRoute } from '../parts/route.ts';
import { Boundary } from './Boundary.tsx';
import { Notices } from './Notices.tsx';
import { SCREENS, screenAt } from './screens.ts';

const Menu = lazy(() => import('./Menu.tsx'));
const closeMenu = (): void => useApp.setState({ menu: false });

export function App(): ReactNode {
  const route = useRoute();
  const menu = useApp((app) => app.menu);
  const screen = screenAt(route);

  useEffect(() => {
    closeMenu();
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <Boundary key={screen.id}>
        <Suspense>
          <screen.Component />
        </Suspense>
        <Suspense>
          {menu && <Menu screens={SCREENS} current={screen} onClose={closeMenu} />}
        </Suspense>
      </Boundary>
      <Notices />
    </>
  );
}
