import { type ReactNode, useState } from 'react';
import { routesIn } from '../../../formats/link.ts';
import { useDraft } from '../../../stores/drafts.ts';
import type { ImportInput } from '../../../stores/library/import-worker.ts';
import { useListener } from '../../../ui/frame/listening.ts';
import { useText } from '../../../ui/locale/text.ts';
import { Button } from '../../../ui/widgets/Button.tsx';
import { Dialog } from '../../../ui/widgets/Dialog.tsx';
import { isPhotoFile, mayShowList } from '../media/photos.ts';
import type { Destination } from './Accept.tsx';
import { Paste } from './Paste.tsx';
import { Reader } from './Reader.tsx';
import './import.css';

const arePhotos = (input: ImportInput | undefined): input is File[] =>
  Array.isArray(input) && input.every(isPhotoFile);

interface Import {
  /** Opens the dialog, which closes by itself if the input is a clean list. */
  start: (input?: ImportInput) => void;
  view: ReactNode;
}

/** Importing for a screen: its dialog, and files dropped anywhere on the page. */
export function useImport(destination: Destination): Import {
  const text = useText().importing;
  const { dropHere } = useText().themes;
  const [job, setJob] = useState<{ number: number; input?: ImportInput } | null>(null);
  const [pasted, setPasted] = useDraft('import');
  const [hovering, setHovering] = useState(false);

  function takePhotos(files: File[]): void {
    setJob(null);
    destination.takePhotos?.(files);
  }

  function start(given?: ImportInput): void {
    const link = typeof given === 'string' && routesIn(given).length > 0;
    if (link) setPasted(given);
    // In the order of their names, whichever one was dragged.
    const input = Array.isArray(given)
      ? given.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
      : given;
    // A photo of a sheet is no picture word, so she is asked.
    if (arePhotos(input) && destination.takePhotos && !mayShowList(input, !destination.themes))
      return takePhotos(input);
    setJob((before) => ({ number: (before?.number ?? 0) + 1, input: link ? undefined : input }));
  }

  useListener(['dragover', 'dragleave', 'drop'], (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, the browser would open the file in place of the game.
    event.preventDefault();
    setHovering(event.type === 'dragover');
    const files = [...event.dataTransfer.files];
    if (event.type === 'drop' && files.length > 0) start(files);
  });

  const take: Destination['take'] = (themes) => {
    setJob(null);
    setPasted('');
    destination.take(themes);
  };

  function back(): void {
    if (destination.hasOwnBox) return setJob(null);
    if (typeof job?.input === 'string') setPasted(job.input);
    start();
  }

  const view = (
    <>
      {hovering && <p className="drop-zone">{dropHere}</p>}
      {job && (
        <Dialog title={text.title} className="wide import" onClose={() => setJob(null)}>
          {job.input === undefined ? (
            <Paste value={pasted} onChange={setPasted} onInput={start} />
          ) : arePhotos(job.input) ? (
            <>
              <p className="warning" role="alert">
                {text.obstacle.picture}
              </p>
              <div className="buttons ends">
                <Button primary label={text.back} data-focus onClick={back} />
                {destination.takePhotos && (
                  <Button
                    label={text.asPhotos}
                    onClick={() => arePhotos(job.input) && takePhotos(job.input)}
                  />
                )}
              </div>
            </>
          ) : (
            <Reader
              key={job.number}
              input={job.input}

              destination={{ ...destination, take }}
              onBack={back}
            />
          )}
        </Dialog>
      )}
    </>
  );
  return { start, view };
}
