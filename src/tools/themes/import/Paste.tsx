import { useEffect, useRef, type ClipboardEvent, type ReactNode } from 'react';
import { routesIn } from '../../../formats/link.ts';
import { goTo } from '../../../ui/frame/address.ts';
import { Icon } from '../../../ui/icons/Icon.tsx';
import { UPLOAD } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { TextArea } from '../../../ui/widgets/Field.tsx';
import { FileButton } from '../../../ui/widgets/FileButton.tsx';

/** Laying out more than this in a text area would freeze the page. */
const MOST_SHOWN = 50_000;

interface Props {
  value: string;
  onChange: (text: string) => void;
  onInput: (input: File[] | string) => void;
}

export function Paste({ value, onChange, onInput }: Props): ReactNode {
  const text = useText().importing;
  const area = useRef<HTMLTextAreaElement>(null);
  const long = value.length >= MOST_SHOWN;
  const [route] = routesIn(value);

  useEffect(() => area.current?.focus(), []);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length < MOST_SHOWN) return;
    event.preventDefault();
    onInput(value ? `${value}\n${pasted}` : pasted);
  }

  return (
    <>
      <TextArea
        label={text.pasteLabel}
        ref={area}
        rows={7}
        spellCheck={false}
        placeholder={text.example}
        value={long ? `${value.slice(0, 2000)}…` : value}
        readOnly={long}
        onChange={onChange}
        onPaste={paste}
      />
      {long && <Button label={text.clear} onClick={() => onChange('')} />}
      <p className="note">{text.accepts}</p>
      <p className="note">{text.onPaper}</p>
      <div className="buttons ends">
        <FileButton onFiles={onInput}>
          <Icon path={UPLOAD} />
          {text.chooseFile}
        </FileButton>
        <Button
          primary
          label={route ? text.openLink : text.preview}
          onClick={() => (route ? goTo(route) : onInput(value))}
        />
      </div>
    </>
  );
}
