import type { ReactNode } from 'react';
import type { FigureState } from '../../skins/figure.ts';
import { useHat, useNight, useSkin } from '../frame/skin.ts';
import { usePlayText } from '../locale/text.ts';
import { Picture } from './Picture.tsx';

type Props = Omit<FigureState, 'night' | 'hat'> & { picture?: string };

export function Stage({ picture, ...state }: Props): ReactNode {
  const text = usePlayText();
  const { Figure } = useSkin();
  const [night, hat] = [useNight(), useHat()];
  const { figure, status, misses, limit } = state;
  const drawn = status === 'lost' ? limit : misses;
  return (
    <div className="stage">
      <Figure {...state} night={night} hat={hat} />
      <Picture emoji={picture} />
      <p className="unseen">
        {status === 'won' ? text.picture.won : text.picture[figure](drawn, limit)}
      </p>
    </div>
  );
}
