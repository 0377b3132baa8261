import type { ImportOptions } from '../../formats/import/preview.ts';
import { useSettings } from '../settings.ts';
import type { Answer, ImportResult, Request } from './import-worker.ts';

export type Report = { stage: 'reading' | 'checking' } | ImportResult;

/** Files that have been read, so that changing a choice does not read them again. */
const sources = new WeakMap<File, Blob>();

/**
 * Reads and previews an input, and returns a function that cancels it. Each step has a worker of
 * its own, since ending one is the only way to get back at once the memory that it took.
 */
export function startPreview(
  input: File | string,
  wanted: Partial<ImportOptions>,
  report: (report: Report) => void,
): () => void {
  const file = typeof input === 'string' ? undefined : input;
  const setting = { fileName: file?.name ?? '', language: useSettings.getState().wordLanguage };
  let worker: Worker;

  function ask(request: Request): void {
    worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () => report({ obstacle: 'unopened', detail: '' }));
    worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
      worker.terminate();
      if (!('source' in data)) return report(data);
      if (file) sources.set(file, data.source);
      report({ stage: 'checking' });
      ask({ source: data.source, wanted, setting });
    });
    worker.postMessage(request);
  }

  const source = file && sources.get(file);
  ask(source ? { source, wanted, setting } : { input });
  return () => worker.terminate();
}
