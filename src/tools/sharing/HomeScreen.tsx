// On an iPhone or iPad, Safari deletes a site's data after seven days without a visit. An app on the
// Home Screen keeps its own, but starts with none, and the clipboard is the shortest way from one to the other.
import { useState, type ReactNode } from 'react';
import { isBackup } from '../../formats/backup.ts';
import { routesIn } from '../../formats/link.ts';
import { readNote, writeNote } from '../../platform/storage/device-notes.ts';
import { copyLater } from '../../platform/files.ts';
import { installsByHand, isOnHomeScreen } from '../../platform/ios.ts';
import { makeBackup } from '../../stores/storage/backup.ts';
import { goTo } from '../../ui/frame/address.ts';
import { Icon } from '../../ui/icons/Icon.tsx';
import { COPY, SHARE, TICK } from '../../ui/icons/icons.ts';
import { useText } from '../../ui/locale/text.ts';
import { Button } from '../../ui/widgets/Button.tsx';
import { Dialog } from '../../ui/widgets/Dialog.tsx';
import { useRestore } from './restoring.tsx';
import './backup.css';

interface StepsProps {
  /** What to take along, with the label of the button that copies it. */
  copy?: [label: string, content: () => Promise<Blob>];
  /** What to do in the installed app. */
  last: string;
}

function Steps({ copy, last }: StepsProps): ReactNode {
  const { safari: text, sharing } = useText();
  const [copied, setCopied] = useState<boolean>();
  return (
    <ol className="steps">
      {copy && (
        <li>
          <Button
            primary
            icon={copied ? TICK : COPY}
            label={copy[0]}
            data-focus
            onClick={() => void copyLater(copy[1]()).then(setCopied)}
          />
          <output className="note">
            {copied !== undefined && (copied ? sharing.copied : text.notCopied)}
          </output>
        </li>
      )}
      <li>
        <Icon path={SHARE} /> {text.addStep}
      </li>
      <li>{last}</li>
    </ol>
  );
}

async function allData(): Promise<Blob> {
  const backup = await makeBackup();
  if (typeof backup === 'string') throw new Error(backup);
  return backup;
}

/** In Safari: leads to the Home Screen, with everything that is stored here. */
export function MoveButton({ label }: { label: string }): ReactNode {
  const text = useText().safari;
  const [shown, setShown] = useState(false);
  return (
    <>
      <Button icon={SHARE} label={label} onClick={() => setShown(true)} />
      {shown && (
        <Dialog title={text.move} description={text.why} onClose={() => setShown(false)}>
          <Steps copy={[text.copyData, allData]} last={text.pasteStep} />
        </Dialog>
      )}
    </>
  );
}

interface InstallFirst {
  /** Wraps an action that stores a theme or a class. */
  before: (action: () => void) => () => void;
  dialog: ReactNode;
}

/** In Safari: suggests installing before the first theme or class is stored. `link` is one that she wants to keep. */
export function useInstallFirst(hasData: boolean, link?: string): InstallFirst {
  const { safari: text, sharing } = useText();
  const [waiting, setWaiting] = useState<{ action: () => void }>();

  function stay(): void {
    writeNote('stays', 1);
    setWaiting(undefined);
    waiting?.action();
  }

  const steps: StepsProps = link
    ? { copy: [sharing.copy, () => Promise.resolve(new Blob([link]))], last: text.pasteStep }
    : { last: text.openStep };
  return {
    before: (action) => () =>
      installsByHand() && !hasData && !readNote('stays') ? setWaiting({ action }) : action(),
    dialog: waiting && (
      <Dialog
        title={text.installFirst}
        description={text.why}
        onClose={() => setWaiting(undefined)}
      >
        <Steps {...steps} />
        <Button label={text.stay} onClick={stay} />
      </Dialog>
    ),
  };
}

/** In the installed app: takes what was copied in Safari, be it all the data or one link. */
export function PasteButton({
  restore,
  primary,
}: Pick<ReturnType<typeof useRestore>, 'restore'> & { primary?: boolean }): ReactNode {
  const text = useText().safari;

  async function paste(): Promise<void> {
    const pasted = await navigator.clipboard.readText().catch(() => '');
    const [route] = isBackup(pasted) ? [] : routesIn(pasted);
    if (route) goTo(route);
    else restore(new Blob([pasted]), text.nothingCopied);
  }

  return <Button primary={primary} icon={COPY} label={text.paste} onClick={() => void paste()} />;
}

/** Heads a list of themes or classes on an iPhone or iPad, until the data is where it is safe. */
export function HomeScreenAdvice({ hasData }: { hasData: boolean }): ReactNode {
  const { safari: text, notices } = useText();
  const { restore, output } = useRestore();
  // It stays for the message once the data has come.
  const [wasEmpty] = useState(!hasData);
  if (installsByHand())
    return (
      hasData && (
        <div className="warning read-error">
          <p>{text.atRisk}</p>
          <MoveButton label={text.move} />
        </div>
      )
    );
  return (
    isOnHomeScreen() &&
    wasEmpty && (
      <>
        {!hasData && (
          <div className="warning read-error">
            <p>{notices.notice['from-safari']}</p>
            <PasteButton restore={restore} primary />
          </div>
        )}
        {output}
      </>
    )
  );
}
