import type { Preview } from '../../formats/import/preview.ts';
import type { ImportOptions } from '../../formats/import/sheets.ts';
import { useSettings } from '../settings.ts';
import type { Answer, Encodings, Fault, ImportInput, Opened, Request } from './import-worker.ts';

export interface Previewed extends Omit<Opened, 'sources'> {
  preview: Preview;
}

export type Report = { stage: 'reading' | 'checking' } | Previewed | Fault;

export interface Importer {
  /** Cancels the preview before it. The files are read again only if `encodings` is another object. */
  preview: (options: ImportOptions, encodings: Encodings, report: (report: Report) => void) => void;
  close: () => void;
}

/**
 * The worker is terminated after sources larger than this, which is the only way to free its memory
 * at once.
 */
const LARGE_SOURCE_BYTES = 500_000;

export function createImporter(input: ImportInput): Importer {
  let worker: Worker | undefined;
  let busy = false;
  let turns = 0;
  let opened: (Opened & { encodings: Encodings }) | undefined;

  function close(): void {
    worker?.terminate();
    worker = undefined;
  }

  function preview(
    options: ImportOptions,
    encodings: Encodings,
    report: (report: Report) => void,
  ): void {
    const turn = (turns += 1);

    function ask(request: Request): void {
      if (busy) close();
      busy = true;
      worker ??= new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
      worker.onerror = () => report({ obstacle: 'unopened', detail: '' });
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        // PDF.js greets whoever has started the worker that it runs in.
        if ('targetName' in data) return;
        busy = false;
        if ('sources' in data) opened = { ...data, encodings };
        if (!opened || opened.sources.size > LARGE_SOURCE_BYTES) close();
        if ('obstacle' in data) report(data);
        else if ('sources' in data) check(data);
        else if (opened) void show(data.preview, opened);
      };
      worker.postMessage(request);
    }

    async function show(json: Blob, { files, failed }: Opened): Promise<void> {
      const read: Preview | undefined = await new Response(json).json().catch(() => {});
      if (turn === turns)
        report(read ? { preview: read, files, failed } : { obstacle: 'unopened', detail: '' });
    }

    function check({ sources }: Opened): void {
      report({ stage: 'checking' });
      ask({ sources, options, language: useSettings.getState().wordLanguage });
    }

    if (opened?.encodings === encodings) check(opened);
    else ask({ input, encodings });
  }

  return { preview, close };
}
