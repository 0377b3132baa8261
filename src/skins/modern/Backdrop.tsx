import { type ComponentType, memo, type ReactNode } from 'react';
import type { Scene } from '../../rules/words/scenes.ts';
import type { SceneProps } from './scenes/parts/sky.tsx';

const SCENES = import.meta.glob<ComponentType<SceneProps>>('./scenes/*.tsx', {
  eager: true,
  import: 'default',
});

export const Backdrop = memo(function Backdrop({
  scene,
  night,
}: SceneProps & { scene: Scene }): ReactNode {
  const Picture = SCENES[`./scenes/${scene}.tsx`];
  return (
    <g key={scene} data-scene={scene}>
      {Picture && <Picture night={night} />}
    </g>
  );
});
