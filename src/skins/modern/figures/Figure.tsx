import type { ComponentType, ReactNode } from 'react';
import { AT_REST, type FigureState, lateness, type Layered, moodOf } from '../../figure.ts';
import { Backdrop } from '../Backdrop.tsx';
import { Balloons } from './Balloons.tsx';
import { Candles } from './Candles.tsx';
import { Fidgets } from './Fidgets.tsx';
import { Flourish } from './Flourish.tsx';
import { Scarecrow } from './Scarecrow.tsx';
import { FRAME } from './frame.ts';
import { Gallows } from './Gallows.tsx';
import './motion.css';

const FIGURES: Record<FigureState['figure'], ComponentType<Layered>> = {
  gallows: Gallows,
  balloons: Balloons,
  candles: Candles,
};

/** How the whole of him moves between guesses. */
function driftOf({ figure, status, misses }: FigureState): string | undefined {
  if (figure === 'candles' || status === 'lost') return undefined;
  if (figure === 'balloons') return 'bob';
  return status === 'won' ? 'dance' : misses > 0 ? 'sway' : 'lean';
}

// The candles have to do with a flat strip.
const frameOf = ({ figure }: Partial<FigureState>) =>
  figure === 'candles' ? { ...FRAME, viewBox: '48 146 300 134' } : FRAME;

/** A picture of its own, so that it is not painted again when the figure moves. */
export function Scenery(
  state: Pick<FigureState, 'scene' | 'night'> & Partial<FigureState>,
): ReactNode {
  const late = lateness(state);
  return (
    <>
      <svg
        {...frameOf(state)}
        className={late === 1 ? 'backdrop at-night' : 'backdrop'}
        style={{ '--late': late % 1 }}
      >
        <Backdrop scene={state.scene} night={state.night || late === 1} />
      </svg>
      {late % 1 > 0 && <div className="dusk" style={{ opacity: late }} />}
    </>
  );
}

/** All that stands in front of the scenery. */
export function Foreground(state: FigureState): ReactNode {
  const Picture = FIGURES[state.figure];
  const [mood, drift, frame] = [moodOf(state), driftOf(state), frameOf(state)];
  return (
    <>
      <svg {...frame} className="figure props">
        {drift && <Picture {...state} layer="still" />}
      </svg>
      <div className="motion">
        <div className="drift" data-drift={drift}>
          <div className="tremble" data-tremble={drift && mood}>
            <svg {...frame} className="figure" data-mood={mood}>
              <Fidgets key={`${state.status} ${state.misses} ${state.hit}`} {...state} />

              <Picture {...state} layer={drift ? 'moving' : undefined} />
            </svg>
          </div>
        </div>
        {state.cheer && <Flourish cheer={state.cheer} />}
      </div>
    </>
  );
}

export function Figure(state: FigureState): ReactNode {
  return (
    <>
      <Scenery {...state} />
      <Foreground {...state} />
    </>
  );
}

export function Hero({ hat }: Pick<FigureState, 'hat'>): ReactNode {
  return (
    <svg className="figure hero" viewBox="-80 -72 160 212" aria-hidden="true">
      <ellipse className="shade" cy="131" rx="36" ry="5" />
      <g className="whole standing">
        <Scarecrow state={{ ...AT_REST, hat }} />
      </g>
    </svg>
  );
}
