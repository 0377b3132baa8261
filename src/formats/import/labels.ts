import { LIST_SIGNS } from '../../languages/lists.ts';
import { withoutMarks } from '../../rules/words/letters.ts';

export type Role = 'word' | 'hint' | 'language' | 'other';

const ROLES: Record<Exclude<Role, 'language'>, string> = {
  word: `word words wort worter woerter term terms begriff begriffe vokabel vokabeln vocabulary vocab
    lernwort lernworter merkwort merkworter spelling spellings front vorderseite answer antwort
    losung loesung losungswort suchwort ratewort phrase ausdruck nomen substantiv noun`,
  hint: `hint hints hinweis hinweise tipp tipps tip clue clues definition definitions bedeutung meaning
    translation ubersetzung uebersetzung erklarung erklaerung explanation description beschreibung
    back ruckseite rueckseite question frage hilfe`,
  other: `id nr no num number nummer lfd index count anzahl haufigkeit frequency rang rank lesson lektion
    unit kapitel chapter page seite level stufe klasse class tags tag category kategorie thema topic
    example beispiel beispielsatz sentence satz notes note notiz notizen comment kommentar bemerkung
    date datum silben week woche plural artikel article wortart type typ audio sprache language punkte points`,
};

/** A heading such as "Unit 3", wherever it stands. */
export const SECTION =
  /^(woche|week|unit|lektion|lesson|kapitel|chapter|teil|part|liste?|klasse|class|year) \d+\w?$/i;

function byName(pairs: [key: string, names: string][]): Map<string, string> {
  return new Map(pairs.flatMap(([key, names]) => names.split(/\s+/).map((name) => [name, key])));
}

const roles = byName(Object.entries(ROLES));
const languages = byName(LIST_SIGNS.map(({ tag, names = '' }) => [tag, names]));

function tokensOf(label: string): string[] {
  return withoutMarks(label.slice(0, 60).toLowerCase()).match(/\p{L}+/gu) ?? [];
}

/** The language that a column's label names, as in "Wort (Englisch)". */
export function languageOf(label: string): string | undefined {
  return tokensOf(label)
    .map((token) => languages.get(token))
    .find(Boolean);
}

/** What a header cell says its column holds; nothing if it does not read like a header. */
export function roleOf(label: string): Role | undefined {
  if (label.trim() === '#') return 'other';
  const tokens = tokensOf(label.replace(/\([^()]*\)/, ''));
  if (tokens.length === 0 || /\d/.test(label)) return undefined;
  if (!tokens.every((token) => roles.has(token) || languages.has(token))) return undefined;
  const found = tokens.map((token) => roles.get(token));
  return (['other', 'hint', 'word'] as const).find((role) => found.includes(role)) ?? 'language';
}

/** Whether cells read like the header of a word list. */
export function isHeader(cells: readonly string[]): boolean {
  const found = cells.filter((cell) => cell.trim() !== '').map(roleOf);
  const known = found.filter(Boolean);
  // Two words of one meaning are a word and its translation.
  if (found.length === 2 && found[0] === found[1] && found[0] !== 'language') return false;
  const telling = known.some((role) => role !== 'other');
  // "Frage, what you ask" is a word with its hint.
  return telling && (known.length > 1 || found.length === 1 || known[0] === 'word');
}
