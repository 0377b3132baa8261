import { useRef, useState, type ReactNode } from 'react';
import { copyFrom } from '../../platform/files.ts';
import { COPY } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Field } from '../../ui/widgets/Field.tsx';

export function CopyField({
  label,
  action,
  value,
}: {
  label: string;
  action: string;
  value: string;
}): ReactNode {
  const text = useText().sharing;
  const [copied, setCopied] = useState<{ value: string; done: boolean }>();
  const field = useRef<HTMLInputElement>(null);

  async function copy(): Promise<void> {
    if (field.current) setCopied({ value, done: await copyFrom(field.current) });
  }

  return (
    <>
      <div className="copy-row">
        <Field ref={field} label={label} value={value} readOnly />
        <Button icon={COPY} aria-label={action} title={action} onClick={() => void copy()} />
      </div>
      <output className="note">
        {copied?.value === value && (copied.done ? text.copied : text.notCopied)}
      </output>
    </>
  );
}
