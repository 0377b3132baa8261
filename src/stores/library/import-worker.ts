// Reading a long list takes seconds, so it runs in a worker to keep the page responsive.
import { Budget, MAX_BYTES } from '../../formats/import/limits.ts';

import { previewOf } from '../../formats/import/preview.ts';
import type { ImportOptions } from '../../formats/import/sheets.ts';
import { ImportError, type ImportSource, type Obstacle } from '../../formats/import/source.ts';
import { readSource } from '../../formats/import/sources/read.ts';
import { jsonBlob } from '../../platform/json-blob.ts';

export type ImportInput = File[] | string;

/** The encodings that the user chose, by the index of the file. */
export type Encodings = Record<number, string>;

export interface Fault {
  obstacle: Obstacle;
  detail: string;
}

/**
 * The result of reading the files. `sources` is JSON, which the page sends back to ask for a
 * preview.
 */
export interface Opened {
  sources: Blob;
  /** For each source, its place among the files and the encoding that it was read in. */
  files: { index: number; encoding?: string }[];
  /** The files that could not be read, beside others that could. */
  failed: (Fault & { name: string })[];
}

export type Request =
  | { input: ImportInput; encodings: Encodings }
  | { sources: Blob; options: ImportOptions; language: string };

/**
 * A preview is sent as JSON too. The page parses it in half the time of a structured clone, and can
 * free the worker's memory first.
 */
export type Answer = Opened | { preview: Blob } | Fault;

const faultOf = (error: unknown): Fault =>
  error instanceof ImportError
    ? { obstacle: error.obstacle, detail: error.detail }
    : { obstacle: 'unopened', detail: '' };

async function open(input: ImportInput, encodings: Encodings): Promise<Answer> {
  const sources: ImportSource[] = typeof input === 'string' ? [await readSource(input)] : [];
  const { files, failed }: Omit<Opened, 'sources'> = { files: [], failed: [] };
  const budget = new Budget();
  let size = 0;
  for (const [index, file] of typeof input === 'string' ? [] : input.entries()) {
    try {
      if (size + file.size > MAX_BYTES) throw new ImportError('too-large');
      size += file.size;
      const options = {
        fileName: file.name,
        encoding: encodings[index],
        budget,
        prefix: `${index}/`,
      };
      const source = await readSource(new Uint8Array(await file.arrayBuffer()), options);
      sources.push(source);
      files.push({ index, encoding: source.encoding });
    } catch (error) {
      failed.push({ name: file.name, ...faultOf(error) });
    }
  }
  return (
    (sources.length === 0 && failed[0]) || {
      sources: jsonBlob(sources),
      files,
      failed,
    }
  );
}

async function answer(request: Request): Promise<Answer> {
  if ('input' in request) return open(request.input, request.encodings);

  const sources: ImportSource[] = JSON.parse(await request.sources.text());
  const preview = await previewOf(sources, request.options, request.language);

  // The page shows only the start of a hint, so the rest of this copy is dropped to save memory.
  for (const { words } of preview.sheets)
    for (const read of words) read.hint = read.hint.slice(0, 120);
  return { preview: jsonBlob(preview) };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  void answer(data)
    .catch(faultOf)
    .then((answered) => postMessage(answered));
});
