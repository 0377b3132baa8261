import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { inChunks, joinBytes } from '../../bytes.ts';
import { THEME_IN_ZIP } from '../../media/theme-zip.ts';
import { MAX_UNPACKED, type Budget } from '../limits.ts';
import { ImportError, type Obstacle, type Sheet } from '../source.ts';

/** The text of one XML file in an archive, or nothing. Each can be asked for once. */
export type TakePart = (name: string) => string;

type Reader = (part: TakePart, budget: Budget) => Sheet[];

/** An archive is known by a file that it holds. */
const READERS: [RegExp, () => Promise<Reader>][] = [
  [/^xl\/workbook\.xml$/, async () => (await import('./xlsx.ts')).readXlsx],
  [/^word\/[^/]+\.xml$/, async () => (await import('./docx.ts')).readDocx],
  [/^content\.xml$/, async () => (await import('./ods.ts')).readOds],
];

const OTHER_ARCHIVES: [RegExp, Obstacle][] = [
  [/^word\//, 'word'],
  [/^collection\.anki/, 'apkg'],
  [/^xl\/workbook\.bin$/, 'xls'],
  [/^(ppt|Index)\//, 'office'],
];

const isPart = (name: string): boolean => /\.(xml|rels)$/.test(name);

/** Goes by the archive's table of contents, without unpacking anything. */
function inspect(bytes: Uint8Array): () => Promise<Reader> {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.push(name);
      if (isPart(name)) size += originalSize;
      return false;
    },
  });
  const [, load] = READERS.find(([sign]) => names.some((name) => sign.test(name))) ?? [];
  if (!load) {
    const known = OTHER_ARCHIVES.find(([sign]) => names.some((name) => sign.test(name)));
    throw new ImportError(known?.[1] ?? 'zip');
  }
  if (size > MAX_UNPACKED) throw new ImportError('unpacks-too-large');
  return load;
}

/** Measures on the way, since the table of contents may understate the sizes. */
function unpack(
  bytes: Uint8Array,
  budget: Budget,
  wanted: (name: string) => boolean,
): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  const archive = new Unzip((file) => {
    if (!wanted(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      budget.unpack(chunk.length);
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  inChunks(bytes, (chunk, last) => archive.push(chunk, last));
  return parts;
}

function guarded<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const named = error instanceof ImportError && error.obstacle !== 'broken-xml';
    throw named ? error : new ImportError('broken-archive');
  }
}

export async function readArchive(bytes: Uint8Array, budget: Budget): Promise<Sheet[]> {
  const read = await guarded(() => inspect(bytes))();
  return guarded(() => {
    const parts = unpack(bytes, budget, isPart);
    return read((name) => strFromU8(joinBytes(parts.get(name)?.splice(0) ?? [])), budget);
  });
}

/** If the archive is a theme's, its theme file and a way to the files beside that. People zip the whole folder, too. */
export function themeInArchive(
  bytes: Uint8Array,
  budget: Budget,
): [Uint8Array, (name: string) => Uint8Array | undefined] | undefined {
  const names: string[] = [];
  guarded(() => unzipSync(bytes, { filter: ({ name }) => !names.push(name) }));
  const main = names.find((name) => /^([^/]+\/)?theme\.json$/.test(name));
  if (!main) return undefined;
  const files = new Map(
    Array.from(
      guarded(() => unpack(bytes, budget, () => true)),
      ([name, chunks]) => [name.replaceAll('\\', '/').normalize('NFC'), joinBytes(chunks)],
    ),
  );
  const beside = (name: string) =>
    files.get(main.replace(THEME_IN_ZIP, '') + name.replace(/^\.\//, ''));
  return [beside(THEME_IN_ZIP) ?? new Uint8Array(), beside];
}
