import type { ReactNode } from 'react';
import './names.css';

interface Props {
  label: string;
  names: string[];
  onChoose: (name: string) => void;
}

export function NameButtons({ label, names, onChoose }: Props): ReactNode {
  return (
    <fieldset className="names">
      <legend>{label}</legend>
      {names.map((name, index) => (
        <button key={index} className="button" onClick={() => onChoose(name)}>
          <bdi>{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
}
