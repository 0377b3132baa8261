import type { Report, Request } from './import-worker.ts';
import { useSettings } from './settings.ts';

export type { Report };

export interface Importer {
  /** Asks for a preview. Only the answer to the latest question is reported. */
  ask: (wanted: Request['wanted']) => void;
  cancel: () => void;
}

export function startImport(input: File | string, report: (report: Report) => void): Importer {
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  const fileName = typeof input === 'string' ? '' : input.name;
  const setting = { fileName, language: useSettings.getState().wordLanguage };
  let unanswered = 0;

  worker.addEventListener('error', () => report({ obstacle: 'unopened', detail: '' }));
  worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
    if ('stage' in data || --unanswered === 0) report(data);
  });

  return {
    ask(wanted) {
      unanswered += 1;
      worker.postMessage({ input, wanted, setting } satisfies Request);
    },
    cancel: () => worker.terminate(),
  };
}
