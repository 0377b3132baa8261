import { baseLanguage } from '../../languages/index.ts';
import type { NewTheme } from '../../rules/words/editing.ts';
import { MEDIA_FIELDS } from '../../rules/words/entry.ts';
import type { MediaFiles } from '../../rules/words/media.ts';
import { MAX_WORDS, type Theme } from '../../rules/words/theme.ts';
import { shortNames } from './groups.ts';
import { guessLanguage, type LanguageGuess } from './guess-language.ts';
import { MUCH } from './guess.ts';
import { MAX_THEMES } from './limits.ts';
import { lostLines } from './omissions.ts';
import { type Cleaning, isRefused, type ReadWord } from './rows.ts';
import { readSheets, type ImportOptions, type ReadSheet, type SheetPreview } from './sheets.ts';
import { ImportError, shareOf, type ImportSource } from './source.ts';
import { makeTheme } from './themes.ts';

export interface Preview extends Cleaning, LanguageGuess {
  /** Of the theme, or of the folder. */
  name: string;
  sheets: SheetPreview[];
  /** The names of the themes that splitting gives. */
  groups: string[];
  split: boolean;
  /** What accepting gives. A theme has an empty id unless its file has one. */
  themes: NewTheme[];
  /** The files that they name. */
  media: MediaFiles;
}

const takenOf = (sheet: ReadSheet): ReadWord[] => sheet.words.filter(({ taken }) => taken);

function guessFor(words: ReadWord[], fallback: string, preferred?: string): Promise<LanguageGuess> {
  return guessLanguage(
    words.map(({ word }) => word),
    words.slice(0, 300).map(({ hint }) => hint),
    fallback,
    preferred,
  );
}

/** Nothing if it is the words' own, or cannot be told. A theme file says what it means. */
async function hintLanguageOf(
  sheet: ReadSheet | undefined,
  words: ReadWord[],
  language: string,
  own?: string,
): Promise<string | undefined> {
  const stated = sheet?.head.hintLanguage;
  if (sheet?.verbatim) return stated;
  const hints = words.slice(0, 300).flatMap(({ hint }) => hint || []);
  const guess = stated || hints.length === 0 ? undefined : await guessLanguage(hints, [], language);
  // A few short hints are likelier in the user's own language than in the one that they look like.
  const isOwn = guess && own && own !== language && !(guess.leads && guess.language === language);
  const likely = isOwn ? own : guess?.leads ? guess.language : stated;
  const found = guess?.sure ? guess.language : likely;
  return found === baseLanguage(language) ? undefined : found;
}

interface Group {
  name: string;
  sheet: ReadSheet;
  words: ReadWord[];
}

function groupsOf(sheet: ReadSheet, several: boolean): Group[] {
  const groups = new Map<string, ReadWord[]>();
  // In the order in which the page is read.
  for (const read of takenOf(sheet).sort((a, b) => a.row - b.row))
    if (!groups.has(read.group)) groups.set(read.group, []);
  for (const read of takenOf(sheet)) {
    groups.get(read.group)?.push(read);
  }
  if (groups.size < 2)
    return [
      {
        name: several ? sheet.name : sheet.head.name || sheet.title || sheet.name,
        sheet,
        words: takenOf(sheet),
      },
    ];
  const names = shortNames([...groups.keys()]);
  function prefixFor(name = ''): string {
    if (several) return sheet.name;
    // A number or a letter alone says nothing.
    if (/\p{L}{2}/u.test(name)) return '';
    return (!names.includes(sheet.title) && sheet.title) || sheet.name;
  }
  return [...groups.values()].map((words, at) => ({
    name: [prefixFor(names[at]), names[at]].filter(Boolean).join(': ').slice(0, 80),
    sheet,
    words,
  }));
}

function nameOfAll(sources: ImportSource[], [sheet, other]: ReadSheet[], groups: Group[]): string {
  // A title that heads the first group is not the name of them all.
  const titled = sheet && !other && !groups.some(({ name }) => name === sheet.title);
  const title = titled ? sheet.head.name || sheet.title : '';
  return title || (sources.length === 1 ? (sources[0]?.name ?? '') : '');
}

/** A few foreign words in one week of many do not make it another language's. */
const OWN_LANGUAGE = { fewest: 8, enough: 30, share: 0.2 };

/** A sheet has the language of them all, and a group that of its sheet, unless it states or clearly shows another. */
async function themeForEach(
  groups: Group[],
  chosen: string | undefined,
  common: string,
): Promise<Theme[]> {
  const themes: NewTheme[] = [];
  for (const sheet of new Set(groups.map((group) => group.sheet))) {
    const stated = chosen ?? sheet.head.language;
    const guess = stated ? undefined : await guessFor(takenOf(sheet), common);
    const usual = stated ?? (guess?.sure ? guess.language : common);
    const usualHints = await hintLanguageOf(sheet, takenOf(sheet), usual);
    const own = groups.filter((group) => group.sheet === sheet);
    for (const { name, words } of own) {
      const { fewest, enough, share } = OWN_LANGUAGE;
      const large = words.length >= Math.max(fewest, Math.min(enough, share * sheet.words.length));
      const shown =
        !stated && large && own.length > 1 ? await guessFor(words, usual, usual) : undefined;
      const language = shown?.language ?? usual;
      const hintLanguage =
        language === usual && !shown ? usualHints : await hintLanguageOf(sheet, words, language);
      themes.push(
        makeTheme({ ...sheet.head, name, language, hintLanguage }, words, sheet.verbatim),
      );
    }
  }
  return themes.filter(({ words }) => words.length > 0);
}

/** Reads sources as themes, guessing whatever is not in `options`. `fallback` is the language to lean to. */
export async function previewOf(
  sources: ImportSource[],
  options: ImportOptions,
  fallback: string,
): Promise<Preview> {
  const sheets = readSheets(sources, options);
  const used = sheets.filter(({ taken }) => taken);
  const [first = sheets[0]] = used;
  if (!first || sheets.every(({ rows, verbatim }) => rows.length === 0 && !verbatim))
    throw new ImportError('empty');
  const words = used.flatMap(takenOf);
  if (words.length > MAX_WORDS) throw new ImportError('too-many-words');

  const media: MediaFiles = Object.assign({}, ...sources.map((source) => source.media));
  for (const read of words)
    for (const field of MEDIA_FIELDS)
      if (read[field] && !Object.hasOwn(media, read[field]))
        Object.assign(read, { [field]: undefined, remark: 'no-media' });
  const stated = options.language ?? first.head.language;
  const { language, sure } = stated
    ? { language: stated, sure: true }
    : await guessFor(words, fallback, options.preferred);
  const groups = used
    .flatMap((sheet) => groupsOf(sheet, used.length > 1))
    .filter((group) => group.words.length > 0 || group.sheet.verbatim);
  const split =
    options.split ?? (sources.length > 1 || sources.some(({ collection }) => collection));
  if (split && groups.length > MAX_THEMES) throw new ImportError('too-many-themes');

  const [only] = groups.length === 1 ? groups : [];
  const whole = nameOfAll(sources, used, groups);
  const name = only && !(split && whole) ? only.name : whole;
  const themes = split
    ? await themeForEach(groups, options.language, language)
    : [
        makeTheme(
          {
            ...only?.sheet.head,
            name,
            language,
            hintLanguage: await hintLanguageOf(first, words, language, options.menuLanguage),
          },
          words,
          only?.sheet.verbatim ?? false,
        ),
      ];

  for (const sheet of used) {
    if (!sheet.verbatim) sheet.omitted.lines = lostLines(sheet.rows, sheet.words, sheet.naming);
    const refused = shareOf(sheet.words, isRefused);
    if (refused > MUCH && !sheet.verbatim) sheet.doubt ??= 'wasteful';
    if (sheet.words.some(({ remark }) => remark === 'odd')) sheet.doubt ??= 'odd';
  }
  return {
    name,
    sheets,
    groups: groups.slice(0, MAX_THEMES + 1).map((group) => group.name),
    split,
    themes,
    media,
    language,
    sure,
    clean: options.clean ?? !first.verbatim,
    firstAlternative: options.firstAlternative ?? false,
  };
}
