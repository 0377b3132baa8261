import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { useApp } from '../../stores/app.ts';
import ClassicScreen from '../classic/ClassicScreen.tsx';
import { useRoute } from '../parts/route.ts';
import { Boundary } from './Boundary.tsx';
import { Notices } from './Notices.tsx';

const Screens = lazy(() => import('./Screens.tsx'));
const Menu = lazy(() => import('./Menu.tsx'));
const closeMenu = (): void => useApp.setState({ menu: false });

export function App(): ReactNode {
  const route = useRoute();
  const menu = useApp((app) => app.menu);
  const [path = ''] = route.split('/');

  useEffect(() => {
    closeMenu();
    scrollTo(0, 0);
  }, [route]);

  return (
    <>
      <Boundary key={path}>
        <Suspense>{path ? <Screens path={path} /> : <ClassicScreen />}</Suspense>
        <Suspense>{menu && <Menu current={path} onClose={closeMenu} />}</Suspense>
      </Boundary>
      <Notices />
    </>
  );
}
