import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { routesIn } from '../../../formats/link.ts';
import { Icon } from '../../../ui/icons/Icon.tsx';
import { CAMERA, COPY } from '../../../ui/icons/icons.ts';
import { useText } from '../../../ui/locale/text.ts';
import { playSignal } from '../../../engine/sounds.ts';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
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
          <label className="field">
            <span>{text.pasteLabel}</span>
            <textarea
              rows={5}
              data-focus
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
          </label>
          <button className="button primary" onClick={() => void take(pasted)}>
            {text.take}
          </button>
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
        <button key={each} className="button" onClick={() => setHow(each)}>
          <Icon path={each === 'scan' ? CAMERA : COPY} />
          {text[each]}
        </button>
      ))}
      {how && (
        <Collector how={how} onClose={() => setHow(undefined)}>
          {children}
        </Collector>
      )}
    </>
  );
}
