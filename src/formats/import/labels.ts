import { LIST_SIGNS } from '../../languages/lists.ts';
import { withoutMarks } from '../../rules/words/letters.ts';

/** What a header cell says that its column holds. A `kind` is a part of speech. */
export type Label = 'word' | 'kind' | 'hint' | 'group' | 'language' | 'other';

/** These head a list even where they stand alone. The other labels are ordinary words too. */
const LIST_NAMES = `word words wort worter woerter vokabel vokabeln vocabulary vocab begriffe terms wordlist
  wortliste lernwort lernworter merkwort merkworter spellings suchwort ratewort losungswort mots palabras
  parole palavras woorden`;

const EXAMPLES =
  'example examples beispiel beispielsatz sentence sentences satz exemple ejemplo esempio exemplo frase';

const LABELS: [Label, string][] = [
  [
    'word',
    `${LIST_NAMES} term begriff spelling front vorderseite answer antwort losung loesung solution phrase
    ausdruck expression reading kana lemma headword mot palabra parola palavra woord slowo slovo kelime ord
    terme termino reponse respuesta risposta resposta слово`,
  ],
  [
    'kind',
    'nomen substantiv substantive noun nouns verb verbs verben adjektiv adjektive adjective adjectives',
  ],
  [
    'hint',
    `hint hints hinweis hinweise tipp tipps tip clue clues definition definitions bedeutung meaning meanings
    translation ubersetzung uebersetzung erklarung erklaerung explanation description beschreibung back
    ruckseite rueckseite question frage hilfe indice pista dica indizio suggerimento traduction traduccion
    traduzione traducao definicion definizione definicao significado significato descripcion pregunta
    domanda pergunta vertaling betekenis tlumaczenie podpowiedz перевод подсказка`,
  ],
  [
    'group',
    `category categories kategorie thema theme topic group gruppe deck lesson lektion unit kapitel chapter week
    woche categoria categorie tema semaine semana settimana lecon leccion lezione kategoria категория тема`,
  ],
  [
    'other',
    `id nr no num number nummer lfd index count anzahl haufigkeit frequency rang rank page seite level stufe
    klasse class tags tag ${EXAMPLES} notes
    note notiz notizen comment kommentar bemerkung date datum silben plural artikel article wortart pos type
    typ audio image bild picture emoji sprache language punkte points difficulty schwierigkeit length gender genus ipa
    pronunciation aussprache lautschrift phonetics`,
  ],
];

/** How a heading such as "Unit 3" or "2. Woche" begins. */
const SECTION =
  /^(?:(?:woche|kw|week|unit|lektion|lesson|kapitel|chapter|teil|part|liste?|klasse|class|year|set|term|page|seite|level|semaine|leçon|unité|semana|lección|unidad|settimana|lezione) ?\d+|\d+\. (?:woche|lektion|klasse)\b|(?:challenge|tricky|bonus|extra|spelling) words\b)/i;

export const isSection = (cell: string): boolean => SECTION.test(cell.trimStart());

/** Whether a row names several lists side by side: "Week 1, Week 2". */
export function headsSections(cells: readonly string[]): boolean {
  const [first = '', ...others] = cells.filter((cell) => cell.trim() !== '');
  return others.length > 0 && others.every(isSection) && (isSection(first) || others.length > 1);
}

const namesIn = (names: string): string[] => names.split(/\s+/);

const labels = new Map(
  LABELS.flatMap(([label, names]) => namesIn(names).map((name) => [name, label])),
);
const NAMERS = LIST_SIGNS.map(({ tag }) => new Intl.DisplayNames(tag, { type: 'language' }));
/** By what any of them calls it. */
const languages = new Map(
  LIST_SIGNS.flatMap(({ tag, names = '' }) =>
    [
      ...namesIn(names),
      ...NAMERS.map((namer) => withoutMarks(namer.of(tag)?.toLowerCase() ?? '')),
    ].map((name) => [name, tag]),
  ),
);

function tokensOf(cell: string): string[] {
  return withoutMarks(cell.slice(0, 60).toLowerCase()).match(/\p{L}+/gu) ?? [];
}

/** The language that a column's label names, as in "Wort (Englisch)". */
export function languageOf(cell: string): string | undefined {
  return tokensOf(cell)
    .map((token) => languages.get(token))
    .find(Boolean);
}

export const namesExamples = (cell: string): boolean =>
  tokensOf(cell).some((token) => namesIn(EXAMPLES).includes(token));

/** Nothing if the cell does not read like a label. */
export function labelOf(cell: string): Label | undefined {
  if (cell.trim() === '#') return 'other';
  const tokens = tokensOf(cell.slice(0, 60).replace(/\([^()]*\)/, ''));
  if (tokens.length === 0 || isSection(cell)) return undefined;
  if (!tokens.every((token) => labels.has(token) || languages.has(token))) return undefined;
  const found = tokens.map((token) => labels.get(token));
  return (
    (['other', 'hint', 'word', 'group', 'kind'] as const).find((label) => found.includes(label)) ??
    'language'
  );
}

/** Whether cells read like the header of a word list. */
export function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const [first = '', second] = filled;
  if (second === undefined) {
    const named = tokensOf(first).some((token) => namesIn(LIST_NAMES).includes(token));
    return labelOf(first) === 'language' ? first.length > 2 : named && labelOf(first) === 'word';
  }
  const found = filled.map(labelOf);
  const known = found.filter(Boolean);
  // Two words of one meaning are a word and its translation.
  if (found.length === 2 && found[0] === found[1] && first !== second)
    return found[0] === 'language' || found[0] === 'kind';
  const telling = known.some((label) => label !== 'other' && label !== 'group');
  // "Antwort, what follows a question" is a word with its hint.
  const short = filled.every((cell) => labelOf(cell) ?? cell.trim().split(' ').length <= 2);
  return (
    telling && (known.length >= Math.max(2, filled.length / 3) || (short && isHeader([first])))
  );
}

/** Whether a heading says that a list of words stands under it: a week, a part of speech or "Words". */
export const namesList = (cell: string): boolean =>
  isSection(cell) || labelOf(cell) === 'kind' || labelOf(cell) === 'word';
