import { useState, type ReactNode } from 'react';
import { routesIn } from '../../formats/link.ts';
import { SHARING } from '../../messages/sharing.ts';
import { THEMES } from '../../messages/themes.ts';
import { Complaint } from '../parts/Complaint.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Field } from '../parts/Field.tsx';
import { goTo } from '../parts/route.ts';
import { useText } from '../parts/text.ts';

/** An installed app has no address bar, and links tapped elsewhere may open in the browser. */
export function OpenLink({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText(SHARING);
  const { openLink } = useText(THEMES);
  const [link, setLink] = useState('');
  const [refused, setRefused] = useState(false);

  function open(): void {
    const [route] = routesIn(link);
    if (route) goTo(route);
    else setRefused(true);
  }

  return (
    <Dialog title={openLink} onClose={onClose}>
      <form className="stack" action={open}>
        <Field label={text.pasteLink} value={link} onChange={setLink} data-focus />
        <Complaint>{refused && text.noLink}</Complaint>
        <button className="button primary">{text.open}</button>
      </form>
    </Dialog>
  );
}
