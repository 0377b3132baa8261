import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { routesIn } from '../../formats/link.ts';
import { CLASSROOM } from '../../messages/classroom.ts';
import { collect, type Receipt } from '../../stores/markbooks.ts';
import { Complaint } from '../parts/Complaint.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Icon } from '../parts/Icon.tsx';
import { CAMERA, COPY } from '../parts/more-icons.ts';
import { useText } from '../parts/text.ts';
import { playSignal } from '../round/sounds.ts';
import { Receipts } from './Receipts.tsx';
import '../parts/fields.css';

function Scanner({ onCode }: { onCode: (text: string) => void }): ReactNode {
  const text = useText(CLASSROOM);
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const found = useEffectEvent(onCode);

  useEffect(() => {
    const stop = new AbortController();
    import('../../platform/camera.ts')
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

function Collector({ how, onClose }: { how: 'scan' | 'paste'; onClose: () => void }): ReactNode {
  const text = useText(CLASSROOM);
  const [pasted, setPasted] = useState('');
  const [receipts, setReceipts] = useState<Receipt[]>([]);
  const [none, setNone] = useState(false);

  async function take(found: string): Promise<void> {
    const routes = routesIn(found).filter((route) => route.startsWith('r/'));
    setNone(routes.length === 0);
    if (how === 'paste') setReceipts([]);
    for (const route of routes) {
      const receipt = await collect(route);
      setReceipts((before) => [...before, receipt]);
      // The teacher is looking at the pupil's tablet, not at her own.
      if (how === 'scan') playSignal(receipt.kind === 'bad' ? 'miss' : 'hit');
    }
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
      <Complaint>{none && (how === 'scan' ? text.notResult : text.noLinks)}</Complaint>
      <Receipts receipts={receipts} />
    </Dialog>
  );
}

/** The two buttons that bring results in. */
export function Collect(): ReactNode {
  const text = useText(CLASSROOM);
  const [how, setHow] = useState<'scan' | 'paste'>();
  return (
    <>
      {(['scan', 'paste'] as const).map((each) => (
        <button key={each} className="button" onClick={() => setHow(each)}>
          <Icon path={each === 'scan' ? CAMERA : COPY} />
          {text[each]}
        </button>
      ))}
      {how && <Collector how={how} onClose={() => setHow(undefined)} />}
    </>
  );
}
