import type { ComponentType } from 'react';
import type { SceneProps } from './parts/sky.tsx';

/** All scenes but the farm, in which the game opens. */
export const OTHER_SCENES = import.meta.glob<ComponentType<SceneProps>>(
  ['./*.tsx', '!./farm.tsx'],
  { eager: true, import: 'default' },
);
