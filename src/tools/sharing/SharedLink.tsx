import { useState, type ReactNode } from 'react';
import { isLoopback, linkTo } from '../../formats/link.ts';
import { escapeMarkup } from '../../formats/markup.ts';
import { EXPAND } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { AddressField, useGameAddress } from './address.tsx';
import { CopyField } from './CopyField.tsx';
import { CODE_CAPACITY, QrCode } from './QrCode.tsx';
import './shared-link.css';

const DENSE = 1500;
/** Some messengers cut a link here. */
const RISKY = 2000;

const embedCode = (link: string, title: string): string =>
  `<iframe src="${escapeMarkup(link)}" title="${escapeMarkup(title)}" width="100%" height="640" style="border:0" allow="autoplay"></iframe>`;

interface Props {
  route: string;

  /** Heads the full-screen code. */
  title: string;
  /** Offered when the link makes a dense code, or none. */
  wayRound?: ReactNode;
  /** Offered when the link would reach only this device. */
  asFile?: ReactNode;
  /** Whether it is worth putting into a web page. */
  embeds?: boolean;

  children?: ReactNode;
}

/** A link as a QR code and as text to copy, with `children` beside it. */
export function SharedLink({
  route,

  title,
  wayRound,
  asFile,
  embeds,
  children,
}: Props): ReactNode {
  const text = useText().sharing;
  const address = useGameAddress();
  const [large, setLarge] = useState(false);
  const link = linkTo(address, route);
  const fits = link.length <= CODE_CAPACITY;

  return (
    <>
      <AddressField>{asFile}</AddressField>
      <div className="shared-link">
        <div className="code">
          {fits ? (
            <>
              <QrCode link={link} label={text.code} />
              <Button
                primary
                icon={EXPAND}
                label={text.fullScreen}
                onClick={() => setLarge(true)}
              />
              {link.length > DENSE && <p className="note">{text.dense}</p>}
            </>
          ) : (
            <p className="warning">{text.tooLongForCode}</p>
          )}
          {link.length > DENSE && wayRound}
        </div>
        <div>
          <CopyField label={text.link} action={text.copy} value={link} />
          {link.length >= RISKY && <p className="warning">{text.longLink}</p>}
          {children}
          {embeds && !isLoopback(link) && (
            <details>
              <summary>{text.embed}</summary>
              <CopyField
                label={text.embedCode}
                action={text.copyEmbed}
                value={embedCode(link, title)}
              />
            </details>
          )}
        </div>
        {large && fits && (
          <Dialog title={title} className="full-screen" onClose={() => setLarge(false)}>
            <QrCode link={link} label={text.code} />
          </Dialog>
        )}
      </div>
    </>
  );
}
