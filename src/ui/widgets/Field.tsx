import type { ComponentProps, ReactNode } from 'react';
import './fields.css';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange?: (text: string) => void;
}

export function Field({ label, onChange, ...input }: Props): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <input
        autoComplete="off"
        dir="auto"
        onChange={({ target }) => onChange?.(target.value)}
        {...input}
      />
    </label>
  );
}

type AreaProps = Omit<ComponentProps<'textarea'>, 'onChange'> & Pick<Props, 'label' | 'onChange'>;

export function TextArea({ label, onChange, ...area }: AreaProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      <textarea dir="auto" onChange={({ target }) => onChange?.(target.value)} {...area} />
    </label>
  );
}
