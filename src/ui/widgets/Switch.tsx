import type { ReactNode } from 'react';
import './switch.css';

interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props): ReactNode {
  return (
    <label className="switch">
      {label}
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
    </label>
  );
}
