import { useState, type ReactNode } from 'react';
import { routesIn } from '../../formats/link.ts';
import { goTo } from '../frame/route.ts';
import { useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { Field } from '../widgets/Field.tsx';
import { FieldError } from '../widgets/FieldError.tsx';
import { Form } from '../widgets/Form.tsx';

/** An installed app has no address bar, and links tapped elsewhere may open in the browser. */
export function OpenLink({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText().sharing;
  const { openLink } = useText().themes;
  const [link, setLink] = useState('');
  const [refused, setRefused] = useState(false);

  function open(): void {
    const [route] = routesIn(link);
    if (route) goTo(route);
    else setRefused(true);
  }

  return (
    <Dialog title={openLink} onClose={onClose}>
      <Form className="stack" onSubmit={open}>
        <Field label={text.pasteLink} value={link} onChange={setLink} data-focus />
        <FieldError>{refused && text.noLink}</FieldError>
        <button className="button primary">{text.open}</button>
      </Form>
    </Dialog>
  );
}
