import type { ReactNode } from 'react';
import type { Scene } from '../../rules/words/scenes.ts';
import { useHat, useNight, useSkin } from '../frame/skin.ts';
import './vignette.css';

interface Props {
  scene: Scene;
  /** With a title it stands in for a list with nothing in it, and `children` say what to do. */
  title?: string | false;
  children?: ReactNode;
}

/** The scarecrow in a scene, at the head of a screen that is no game. */
export function SceneHead({ scene, title, children }: Props): ReactNode {
  const [{ Scenery, Hero }, night, hat] = [useSkin(), useNight(), useHat()];
  return (
    <div className={title ? 'card scene-head empty' : 'card scene-head'}>
      <span className="vignette">
        <Scenery {...{ scene, night }} />
        <Hero hat={hat} />
      </span>
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}
