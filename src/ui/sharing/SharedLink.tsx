import { useRef, useState, type ReactNode } from 'react';
import { isLoopback, linkTo } from '../../formats/link.ts';
import { copyFrom } from '../../platform/files.ts';
import { gameAddress } from '../frame/address.ts';
import { Icon } from '../icons/Icon.tsx';
import { COPY, EXPAND } from '../icons/more-icons.ts';
import { useText } from '../locale/text.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { Field } from '../widgets/Field.tsx';
import { CODE_CAPACITY, QrCode } from './QrCode.tsx';
import './shared-link.css';

const DENSE = 1500;
const RISKY = 8000;

interface Props {
  route: string;
  /** Heads the full-screen code. */
  title: string;
  /** Offered when the link makes a dense code, or none. */
  wayRound?: ReactNode;
  children?: ReactNode;
}

/** A link as a QR code and as text to copy, with the children beside it. */
export function SharedLink({ route, title, wayRound, children }: Props): ReactNode {
  const text = useText().sharing;
  const here = gameAddress();
  const [address, setAddress] = useState(here);
  const [large, setLarge] = useState(false);
  const [copied, setCopied] = useState<{ link: string; done: boolean }>();
  const field = useRef<HTMLInputElement>(null);
  const typed = address.trim() || here;
  const link = linkTo(
    encodeURI(/^https?:/i.test(typed) ? typed : `http://${typed}`).replaceAll('%25', '%'),
    route,
  );
  const fits = link.length <= CODE_CAPACITY;

  async function copy(): Promise<void> {
    if (field.current) setCopied({ link, done: await copyFrom(field.current) });
  }

  return (
    <div className="shared-link">
      <div className="code">
        {fits ? (
          <>
            <QrCode link={link} label={text.code} />
            <button className="button primary" onClick={() => setLarge(true)}>
              <Icon path={EXPAND} />
              {text.fullScreen}
            </button>
            {link.length > DENSE && <p className="note">{text.dense}</p>}
          </>
        ) : (
          <p className="warning">{text.tooLongForCode}</p>
        )}
        {link.length > DENSE && wayRound}
      </div>
      <div>
        {isLoopback(link) && <p className="warning">{text.loopback}</p>}
        {isLoopback(here) && (
          <Field label={text.address} type="url" value={address} onChange={setAddress} />
        )}
        <div className="copy-row">
          <Field ref={field} label={text.link} value={link} readOnly />
          <button
            className="button"
            aria-label={text.copy}
            title={text.copy}
            onClick={() => void copy()}
          >
            <Icon path={COPY} />
          </button>
        </div>
        <output className="note">
          {copied?.link === link && (copied.done ? text.copied : text.notCopied)}
        </output>
        {link.length > RISKY && <p className="warning">{text.longLink}</p>}
        {children}
      </div>
      {large && fits && (
        <Dialog title={title} className="full-screen" onClose={() => setLarge(false)}>
          <QrCode link={link} label={text.code} />
        </Dialog>
      )}
    </div>
  );
}
