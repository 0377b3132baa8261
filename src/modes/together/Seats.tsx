import type { ReactNode } from 'react';
import { CLOSE, PLUS } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button, IconButton } from '../../ui/widgets/Button.tsx';
import { Field } from '../../ui/widgets/Field.tsx';
import { Select } from '../../ui/widgets/Select.tsx';
import { useNames } from './names.ts';
import { FEWEST_SIDES, MOST_SIDES, type Seat } from './rules/match.ts';
import { MAX_NAME, STRENGTH_NAMES } from './save.ts';

interface Props {
  seats: Seat[];
  onChange: (seats: Seat[]) => void;
}

export function Seats({ seats, onChange }: Props): ReactNode {
  const text = useText().together;
  const names = useNames(seats);
  const people = seats.filter(({ computer }) => !computer).length;
  const players = STRENGTH_NAMES.map((each) => [each, text.strengths[each]] as const);
  return (
    <>
      <ul className="seats">
        {seats.map((seat, side) => {
          // Somebody has to play.
          const lastPerson = people === 1 && !seat.computer;
          const change = (fields: Partial<Seat>) =>
            onChange(seats.with(side, { ...seat, ...fields }));
          return (
            <li key={side} className={`side-${side}`}>
              <Field
                label={text.nameOf(side + 1)}
                placeholder={names[side]}
                value={seat.name}
                maxLength={MAX_NAME}
                onChange={(name) => change({ name })}
              />
              <Select
                label={text.playedBy(side + 1)}
                options={[[null, text.people], ...(lastPerson ? [] : players)]}
                value={seat.computer}
                onChange={(computer) => change({ computer })}
              />
              {seats.length > FEWEST_SIDES && (
                <IconButton
                  icon={CLOSE}
                  label={text.remove(names[side] ?? '')}
                  disabled={lastPerson}
                  onClick={() => onChange(seats.toSpliced(side, 1))}
                />
              )}
            </li>
          );
        })}
      </ul>
      {seats.length < MOST_SIDES && (
        <Button
          slim
          icon={PLUS}
          label={text.add}
          onClick={() => onChange([...seats, { name: '', computer: null }])}
        />
      )}
    </>
  );
}
