// Reading a long list takes seconds, which must not be the page's.
import {
  previewOf,
  type ImportContext,
  type ImportOptions,
  type Preview,
} from '../../formats/import/preview.ts';
import { readSource } from '../../formats/import/read.ts';
import {
  ImportError,
  MAX_BYTES,
  type ImportSource,
  type Obstacle,
} from '../../formats/import/source.ts';

/** A worker does one of the two steps. The source goes from the first to the second as JSON. */
export type Request =
  | { input: File | string }
  | { source: Blob; wanted: Partial<ImportOptions>; setting: ImportContext };

export type ImportResult =
  { preview: Preview } | { obstacle: Obstacle | 'unopened'; detail: string };
export type Answer = { source: Blob } | ImportResult;

async function read(input: File | string): Promise<ImportSource> {
  if (typeof input === 'string') return readSource(input);
  if (input.size > MAX_BYTES) throw new ImportError('too-large');
  return readSource(new Uint8Array(await input.arrayBuffer()));
}

async function answer(request: Request): Promise<Answer> {
  try {
    if ('input' in request)
      return { source: new Blob([JSON.stringify(await read(request.input))]) };
    return {
      preview: previewOf(JSON.parse(await request.source.text()), request.wanted, request.setting),
    };
  } catch (error) {
    return error instanceof ImportError
      ? { obstacle: error.obstacle, detail: error.detail }
      : { obstacle: 'unopened', detail: '' };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void answer(data).then((answered) => postMessage(answered));
});
