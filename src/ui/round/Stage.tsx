import type { ReactNode } from 'react';
import type { Scene } from '../../skins/scene.ts';
import { useSkin } from '../frame/skin.ts';
import { usePlayText } from '../locale/text.ts';

export function Stage(scene: Scene): ReactNode {
  const text = usePlayText();
  const { Figure } = useSkin();
  const { figure, status, misses, limit } = scene;
  const drawn = status === 'lost' ? limit : misses;
  return (
    <div className="stage">
      <Figure {...scene} />
      <p className="unseen">
        {status === 'won' ? text.picture.won : text.picture[figure](drawn, limit)}
      </p>
    </div>
  );
}
