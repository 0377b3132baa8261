import type { ReactNode } from 'react';
import './fields.css';

interface Props<T> {
  label: string;
  options: readonly (readonly [value: T, name: string])[];
  value: T;
  onChange: (value: T) => void;
}

export function Select<T>({ label, options, value, onChange }: Props<T>): ReactNode {
  function change(index: number): void {
    const option = options[index];
    if (option) onChange(option[0]);
  }
  return (
    <label className="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([each]) => each === value)}
        onChange={({ target }) => change(target.selectedIndex)}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
