import { loadOnce } from '../../platform/lazy.ts';
import Farm from './scenes/farm.tsx';
import { type ComponentType, memo, type ReactNode, Suspense, use } from 'react';
import type { Scene } from '../../rules/words/scenes.ts';
import type { SceneProps } from './scenes/parts/sky.tsx';

/** Without a connection the sky stays empty. */
export const loadScenes = loadOnce<Partial<Record<string, ComponentType<SceneProps>>>>(() =>
  import('./scenes/others.ts').then(
    ({ OTHER_SCENES }) => OTHER_SCENES,
    () => ({}),
  ),
);

function Other({ scene, night }: SceneProps & { scene: Scene }): ReactNode {
  const Picture = use(loadScenes())[`./${scene}.tsx`];
  return Picture && <Picture night={night} />;
}

export const Backdrop = memo(function Backdrop({
  scene,
  night,
}: SceneProps & { scene: Scene }): ReactNode {
  return (
    <g key={scene} data-scene={scene}>
      <Suspense>
        {scene === 'farm' ? <Farm night={night} /> : <Other {...{ scene, night }} />}
      </Suspense>
    </g>
  );
});
