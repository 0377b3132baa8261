import { useId, type ReactNode } from 'react';
import './radio-group.css';

interface Props<T> {
  label: string;
  options: readonly T[];
  value: T;
  name: (option: T) => ReactNode;
  note?: string | false;
  onChange: (option: T) => void;
}

/** A few options side by side. They are real radio buttons, so arrow keys and readers work. */
export function RadioGroup<T extends string | number>(props: Props<T>): ReactNode {
  const { label, options, value, name, note, onChange } = props;
  const id = useId();
  return (
    <fieldset className="radio-group" aria-describedby={note ? id : undefined}>
      <legend>{label}</legend>
      <div className="options">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{name(option)}</span>
          </label>
        ))}
      </div>
      {note && (
        <p id={id} className="note">
          {note}
        </p>
      )}
    </fieldset>
  );
}
