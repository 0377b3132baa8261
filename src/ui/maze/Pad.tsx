import type { ReactNode } from 'react';
import { ARCADE } from '../../messages/arcade.ts';
import { DIRECTIONS, type Direction } from '../../rules/maze/plan.ts';
import { Icon } from '../parts/Icon.tsx';
import { useText } from '../parts/text.ts';

const ARROWS = {
  up: 'M5 15l7-7 7 7',
  left: 'M15 5l-7 7 7 7',
  down: 'M5 9l7 7 7-7',
  right: 'M9 5l7 7-7 7',
};

export function Pad({
  onSteer,
}: {
  onSteer: (direction: Direction, at: number) => void;
}): ReactNode {
  const text = useText(ARCADE);
  return (
    <div className="pad">
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          className="button"
          style={{ gridArea: direction }}
          aria-label={text.directions[direction]}
          // A turn cannot wait for the finger to lift. A click without one comes from a key or a reader.
          onPointerDown={({ timeStamp }) => onSteer(direction, timeStamp / 1000)}
          onClick={({ detail, timeStamp }) => detail === 0 && onSteer(direction, timeStamp / 1000)}
        >
          <Icon path={ARROWS[direction]} />
        </button>
      ))}
    </div>
  );
}
