// Reading a long list takes seconds, which must not be the page's.
import { previewOf, type Choices, type Preview, type Setting } from '../formats/import/preview.ts';
import { readSource } from '../formats/import/read.ts';
import { MAX_BYTES, Unreadable, type Obstacle, type Source } from '../formats/import/source.ts';

export interface Request {
  input: File | string;
  wanted: Partial<Choices>;
  setting: Setting;
}

export type Report =
  | { stage: 'reading' | 'checking' }
  | { preview: Preview }
  | { obstacle: Obstacle | 'unopened'; detail: string };

/** A worker serves one input, which it reads once. */
let source: Promise<Source> | undefined;

async function read(input: File | string): Promise<Source> {
  if (typeof input === 'string') return readSource(input);
  if (input.size > MAX_BYTES) throw new Unreadable('too-large');
  return readSource(new Uint8Array(await input.arrayBuffer()));
}

async function answer({ input, wanted, setting }: Request): Promise<Report> {
  try {
    const opened = await (source ??= read(input));
    postMessage({ stage: 'checking' } satisfies Report);
    return { preview: previewOf(opened, wanted, setting) };
  } catch (error) {
    return error instanceof Unreadable
      ? { obstacle: error.obstacle, detail: error.detail }
      : { obstacle: 'unopened', detail: '' };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void answer(data).then((report) => postMessage(report));
});
