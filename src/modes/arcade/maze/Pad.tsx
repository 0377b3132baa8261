import type { ReactNode } from 'react';
import { DIRECTIONS, type Direction } from '../../../rules/maze/plan.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';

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
  const text = useText().arcade;
  return (
    <div className="pad" data-rapid>
      {DIRECTIONS.map((direction) => (
        <Button
          key={direction}
          icon={ARROWS[direction]}
          style={{ gridArea: direction }}
          aria-label={text.directions[direction]}
          data-direction={direction} // Fingers are followed with the swipes. A click without one comes from a key or a reader.
          onClick={({ detail, timeStamp }) => detail === 0 && onSteer(direction, timeStamp / 1000)}
        />
      ))}
    </div>
  );
}
