import type { ReactNode } from 'react';
import { Button } from '../../ui/widgets/Button.tsx';
import type { Child } from './rules/roster.ts';
import './names.css';

interface Props {
  label: string;
  choices: Child[];
  onChoose: (child: Child) => void;
}

export function NameButtons({ label, choices, onChoose }: Props): ReactNode {
  return (
    <fieldset className="names">
      <legend>{label}</legend>
      {choices.map((child) => (
        <Button key={child.id} onClick={() => onChoose(child)}>
          <bdi>{child.name}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}
