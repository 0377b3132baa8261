import { memo, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { idle } from '../../platform/idle.ts';
import type { Scene } from '../../rules/words/scenes.ts';
import type { SceneProps } from './scenes/parts/sky.tsx';

const FILES = import.meta.glob<ComponentType<SceneProps>>('./scenes/*.tsx', { import: 'default' });

interface Loaded {
  name: Scene;
  Picture: ComponentType<SceneProps>;
}

const loaded = new Map<Scene, Loaded>();

async function load(name: Scene): Promise<Loaded> {
  const ready = loaded.get(name) ?? {
    name,
    Picture: await idle().then(FILES[`./scenes/${name}.tsx`]),
  };
  loaded.set(name, ready);
  return ready;
}

/** No round waits for its scene. Until that is there the last one stays, or else plain grass. */
export const Backdrop = memo(function Backdrop({
  scene,
  night,
}: SceneProps & { scene: Scene }): ReactNode {
  const [shown, setShown] = useState(loaded.get(scene));

  useEffect(() => {
    let wanted = true;
    load(scene).then(
      (ready) => wanted && setShown(ready),
      () => {},
    );
    return () => void (wanted = false);
  }, [scene]);

  if (!shown) return <path className="grass" d="M-900 250H1240V300H-900z" />;
  return (
    <g key={shown.name} data-scene={shown.name}>
      <shown.Picture night={night} />
    </g>
  );
});
