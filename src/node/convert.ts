import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { themeOf, unusedColumns } from '../formats/import/accept.ts';
import { previewOf, type Preview } from '../formats/import/preview.ts';
import { readSource } from '../formats/import/read.ts';
import { ImportError, MAX_BYTES } from '../formats/import/source.ts';
import { isLanguage } from '../formats/language.ts';
import { isLoopback, LinkError, linkTo } from '../formats/link.ts';
import { writeThemeLink } from '../formats/theme-link.ts';
import { importing as text } from '../languages/en/text/importing.ts';
import { packOf, type Theme } from '../rules/words/theme.ts';
import { Failure } from './failure.ts';
import { report } from './terminal.ts';

async function bytesOf(file: string): Promise<Uint8Array> {
  const fail = ({ code }: { code?: string }) => {
    const causes: Record<string, string> = {
      ENOENT: 'there is no such file',
      EISDIR: 'it is a folder',
    };
    throw new Failure(`cannot read ${file}: ${causes[code ?? ''] ?? code}.`);
  };
  if ((await stat(file).catch(fail)).size > MAX_BYTES) throw new ImportError('too-large');
  return readFile(file).catch(fail);
}

function notesOn(preview: Preview): string[] {
  const { readings, sheets, choices } = preview;
  const columns = unusedColumns(preview);
  const others = sheets.filter((_, index) => index !== choices.sheet);
  const rows = readings.flatMap(({ line, word, taken, remark, was }) => [
    remark &&
      `${text.line(line)}, ${taken ? 'taken' : 'not taken'}: ${text.remark[remark]}: ${word.slice(0, 200)}`,
    taken && was && `${text.line(line)}, cleaned: ${word} (${text.was(was)})`,
  ]);
  return [
    preview.legacyEncoding && text.legacyEncoding,
    others.length > 0 && text.otherSheets(others.join(', ')),
    columns.length > 0 && text.unused(columns.join(', ')),
    ...rows,
    `${text.taken(readings.filter(({ taken }) => taken).length)}, language ${choices.language}.`,
  ].filter((note) => typeof note === 'string');
}

/** The theme that the app's import would make by default. Notes go to standard error. */
export async function convert(file: string, language: string | undefined): Promise<Theme> {
  if (language !== undefined && !isLanguage(language)) {
    throw new Failure(`--language takes a code such as de or en, not "${language}".`);
  }
  try {
    const source = await readSource(await bytesOf(file));
    const preview = previewOf(source, { language }, { fileName: basename(file), language: 'en' });
    report(notesOn(preview));
    const theme = themeOf(preview);
    if (theme.words.length === 0) throw new Failure(`${file}: ${text.noWords}`);
    return theme;
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    throw new Failure(`${file}: ${text.obstacle[error.obstacle].replace('{}', error.detail)}`);
  }
}

export function linkFor(theme: Theme, base: string): string {
  if (packOf(theme).cards.length === 0) throw new Failure('none of the words can be played.');
  if (isLoopback(base)) report(['This address works only on the device that serves the game.']);
  try {
    return linkTo(base, writeThemeLink({ theme, presets: {} }));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    throw new Failure(
      'the list is over 1 MB, too much for a link. Share the file from "hangman convert".',
    );
  }
}
