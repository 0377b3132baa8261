import { use, useCallback, type ReactNode } from 'react';
import { downloaded } from '../../platform/network.ts';
import { useLoaded } from '../../ui/frame/loaded.ts';
import { Modes } from '../../ui/frame/mode.ts';
import { TopBar } from '../../ui/frame/TopBar.tsx';
import { Icon } from '../../ui/icons/Icon.tsx';
import { TROPHY } from '../../ui/icons/more-icons.ts';
import { useText } from '../../ui/locale/text.ts';
import './arcade.css';

export default function ArcadeScreen(): ReactNode {
  const { menus, arcade: text } = useText();
  const modes = use(Modes);
  const games = useLoaded(
    useCallback(() => {
      const loading = modes.flatMap(({ arcade, routes: [first] }) =>
        arcade && first
          ? arcade.load().then(({ cabinet }) => ({ ...cabinet, id: arcade.id, path: first.path }))
          : [],
      );
      return downloaded(Promise.all(loading));
    }, [modes]),
  );
  return (
    <>
      <TopBar title={menus.screens.arcade.name} />
      <main className="page arcade">
        <p>{text.intro}</p>
        {games && (
          <ul className="cabinets">
            {games.map(({ id, path, picture, best }) => (
              <li key={id}>
                <a className="card cabinet" href={`#/${path}`}>
                  <svg viewBox="0 0 128 80" aria-hidden="true">
                    <image href={picture} width="128" height="80" />
                  </svg>
                  <strong>{menus.screens[id].name}</strong>{' '}
                  <span className="note">{menus.screens[id].line}</span>{' '}
                  <span className="best">
                    <Icon path={TROPHY} />
                    {text.bestScore(best())}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </main>
    </>
  );
}
