import type { ReactNode } from 'react';
import { ScrollingScreen } from '../../ui/frame/ScrollingScreen.tsx';
import { hrefTo } from '../../ui/frame/routes.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { TROPHY } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { SceneHead } from '../../ui/widgets/SceneHead.tsx';
import hangMan from './hang-man/picture.svg';
import { hangManGame } from './hang-man/store.ts';
import { highScores } from './maze/store.ts';
import munchie from './munchie/picture.svg';
import wordMaze from './word-maze/picture.svg';
import wordWize from './wordwize/picture.svg';
import { scores } from './wordwize/store.ts';
import './arcade.css';

const CABINETS = [
  { id: 'hangMan', picture: hangMan, best: () => hangManGame.latest()?.best ?? 0 },
  { id: 'wordWize', picture: wordWize, best: () => scores.read()[0]?.score ?? 0 },
  { id: 'munchie', picture: munchie, best: () => highScores.read().munchie },
  { id: 'wordMaze', picture: wordMaze, best: () => highScores.read().wordMaze },
] as const;

export default function ArcadeScreen(): ReactNode {
  const { menus, arcade: text } = useText();

  return (
    <ScrollingScreen title={menus.screens.arcade.name} className="arcade">
      <SceneHead scene="space">
        <p>{text.intro}</p>
      </SceneHead>
      <ul className="cabinets">
        {CABINETS.map(({ id, picture, best }) => (
          <li key={id}>
            <a className="card cabinet" href={hrefTo(id)}>
              <svg viewBox="0 0 128 80" aria-hidden="true">
                <image href={picture} width="128" height="80" />
              </svg>
              <strong>{menus.screens[id].name}</strong>{' '}
              <span className="note">{menus.screens[id].line}</span>{' '}
              <span className="best" data-none={best() === 0 || undefined}>
                <Icon path={TROPHY} />
                {text.bestScore(best())}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </ScrollingScreen>
  );
}
