import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { routesIn } from '../../../formats/link.ts';
import { CAMERA, COPY } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { playSignal } from '../../../engine/sounds.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { TextArea } from '../../../ui/widgets/Field.tsx';
import { FieldError } from '../../../ui/widgets/FieldError.tsx';
import { collect, type Receipt } from './collecting.ts';
import { isSaved, Receipts } from './Receipts.tsx';
import '../../../ui/widgets/fields.css';

function Scanner({ onCode }: { onCode: (text: string) => void }): ReactNode {
  const text = useText().classroom;
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const found = useEffectEvent(onCode);

  useEffect(() => {
    const stop = new AbortController();
    import('../../../platform/images/camera.ts')
      .then(({ scanCodes }) =>
        video.current ? scanCodes(video.current, found, stop.signal) : undefined,
      )
      .catch(() => setFailed(true));
    return () => stop.abort();
  }, []);

  if (failed)
    return (
      <p className="warning" role="alert">
        {text.noCamera}
      </p>
    );
  return (
    <>
      <p>{text.aim}</p>
      <video ref={video} className="viewfinder" autoPlay playsInline muted aria-hidden="true" />
    </>
  );
}

interface Props {
  how: 'scan' | 'paste';
  onClose: () => void;
  children: ReactNode;
}

function Collector({ how, onClose, children }: Props): ReactNode {
  const text = useText().classroom;
  const [pasted, setPasted] = useState('');
  // By the order in which the links came, since a receipt may be followed by a better one.
  const [receipts, setReceipts] = useState<ReadonlyMap<number, Receipt>>(new Map());
  const count = useRef(0);
  const seen = useRef(new Set<string>());
  const [none, setNone] = useState(false);

  async function take(found: string): Promise<void> {
    // The codes of one result come round again and again.
    if (how === 'scan' && seen.current.has(found)) return;
    const routes = routesIn(found).filter((route) => route.startsWith('r/'));
    setNone(routes.length === 0);
    if (how === 'paste') setReceipts(new Map());
    const first = count.current;
    count.current += routes.length;
    const taken = await collect(routes, (index, receipt) =>
      setReceipts((before) => new Map(before).set(first + index, receipt)),
    );
    // The teacher is looking at the pupil's tablet, not at her own.
    if (how !== 'scan' || taken.length === 0) return;
    if (taken.every(({ kind }) => kind !== 'bad')) seen.current.add(found);
    if (taken.every(({ kind }) => kind !== 'partial'))
      playSignal(taken.every(isSaved) ? 'hit' : 'miss');
  }

  return (
    <Dialog title={text[how]} onClose={onClose}>
      {how === 'scan' ? (
        <Scanner onCode={(code) => void take(code)} />
      ) : (
        <>
          <TextArea
            label={text.pasteLabel}
            rows={5}
            data-focus
            value={pasted}
            onChange={setPasted}
          />
          <Button primary label={text.take} onClick={() => void take(pasted)} />
        </>
      )}
      <FieldError>{none && (how === 'scan' ? text.notResult : text.noLinks)}</FieldError>
      {children}
      <Receipts
        receipts={[...receipts.values()].filter(
          ({ kind }, index, all) => kind !== 'partial' || index === all.length - 1,
        )}
        onReplaced={(old, receipt) =>
          setReceipts(
            (before) =>
              new Map(Array.from(before, ([at, each]) => [at, each === old ? receipt : each])),
          )
        }
      />
    </Dialog>
  );
}

/** The two buttons that bring results in. `children` is shown in the dialog while the teacher scans or pastes. */
export function Collect({ children }: { children?: ReactNode }): ReactNode {
  const text = useText().classroom;
  const [how, setHow] = useState<'scan' | 'paste'>();
  return (
    <>
      {(['scan', 'paste'] as const).map((each) => (
        <Button
          key={each}
          icon={each === 'scan' ? CAMERA : COPY}
          label={text[each]}
          onClick={() => setHow(each)}
        />
      ))}
      {how && (
        <Collector how={how} onClose={() => setHow(undefined)}>
          {children}
        </Collector>
      )}
    </>
  );
}
