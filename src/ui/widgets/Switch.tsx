import { useId, type ReactNode } from 'react';
import './switch.css';

interface Props {
  label: string;
  note?: string | false;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, note, on, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <>
      <label className="switch">
        {label}
        <input
          type="checkbox"
          checked={on}
          aria-describedby={note ? id : undefined}
          onChange={({ target }) => onChange(target.checked)}
        />
      </label>
      {note && (
        <p id={id} className="note">
          {note}
        </p>
      )}
    </>
  );
}
