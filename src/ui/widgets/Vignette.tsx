import { memo, type ReactNode, useDeferredValue } from 'react';
import { DEFAULT_SCENE, type Scene } from '../../rules/words/scenes.ts';
import { useNight, useSkin } from '../frame/skin.ts';
import { Icon } from '../icons/Icon.tsx';
import './vignette.css';

interface Props {
  scene?: Scene;
  icon: string;
}

/** A small picture for a card: a scene with an icon in front of it. */
export const Vignette = memo(function Vignette({ scene = DEFAULT_SCENE, icon }: Props): ReactNode {
  const [{ Scenery }, night] = [useSkin(), useNight()];
  // A list has dozens, so the scenes follow a moment after its text.
  const drawn = useDeferredValue(true, false);
  return (
    <span className="vignette">
      {drawn && <Scenery {...{ scene, night }} />}
      <Icon path={icon} />
    </span>
  );
});
