import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useText } from '../../locale/text.ts';
import { Dialog } from '../../widgets/Dialog.tsx';
import { Paste } from './Paste.tsx';
import { Reader, type Destination } from './Reader.tsx';
import './import.css';

interface Import {
  /** Opens the dialog. Lines pasted into the editor skip it if there is nothing to say about them. */
  start: (lines?: string) => void;
  view: ReactNode;
}

/** Importing for a screen: its dialog, and files dropped anywhere on the page. */
export function useImport(destination: Destination): Import {
  const text = useText().importing;
  const { dropHere } = useText().themes;
  const [job, setJob] = useState<{ input?: File | string; quick?: boolean } | null>(null);
  const [pasted, setPasted] = useState('');
  const [hovering, setHovering] = useState(false);

  const drag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, the browser would open the file in place of the game.
    event.preventDefault();
    setHovering(event.type === 'dragover');
    const [input] = event.dataTransfer.files;
    if (event.type === 'drop' && input) setJob({ input });
  });

  useEffect(() => {
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, drag);
    return () => types.forEach((type) => removeEventListener(type, drag));
  }, []);

  const take: Destination['take'] = (theme) => {
    setJob(null);
    setPasted('');
    destination.take(theme);
  };

  const view = (
    <>
      {hovering && <p className="drop-zone">{dropHere}</p>}
      {job && (
        <Dialog title={text.title} className="wide import" onClose={() => setJob(null)}>
          {job.input === undefined ? (
            <Paste value={pasted} onChange={setPasted} onInput={(input) => setJob({ input })} />
          ) : (
            <Reader
              key={typeof job.input === 'string' ? '' : job.input.name + job.input.lastModified}
              input={job.input}
              quick={job.quick ?? false}
              {...destination}
              take={take}
              onBack={() => setJob({})}
            />
          )}
        </Dialog>
      )}
    </>
  );
  return { start: (input) => setJob({ input, quick: input !== undefined }), view };
}
