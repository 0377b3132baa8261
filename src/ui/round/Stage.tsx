import type { ReactNode } from 'react';
import { PLAY } from '../../messages/play.ts';
import type { Scene } from '../../skins/scene.ts';
import { useSkin } from '../parts/skin.ts';
import { useText } from '../parts/text.ts';

export function Stage(scene: Scene): ReactNode {
  const text = useText(PLAY);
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
