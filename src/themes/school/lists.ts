/** A list that schools teach. Its name and credit are in its own language. */
export interface SchoolList {
  id: string;
  name: string;
  language: string;
  credit?: string;
  /** Its file in this folder, without the ending. A line `# <id> <name>` starts a set, and any other has a word and its sentence. */
  file: string;
}

const ENGLAND =
  'Words: Department for Education, English Appendix 1: Spelling. © Crown copyright 2013, Open Government Licence v3.0.';

const PATTERNS = {
  'en-GB': 'Spelling patterns',
  de: 'Rechtschreibregeln',
  fr: 'Règles d’orthographe',
  es: 'Reglas de ortografía',
  it: 'Regole di ortografia',
  'pt-BR': 'Regras de ortografia',
};

export const SCHOOL_LISTS: SchoolList[] = [
  ...Object.entries(PATTERNS).map(([language, name]) => {
    const id = `patterns-${language.slice(0, 2)}`;
    return { id, name, language, file: id };
  }),
  {
    id: 'england-3-4',
    name: 'England, years 3–4',
    language: 'en-GB',
    credit: ENGLAND,
    file: 'england-3-4',
  },
  {
    id: 'england-5-6',
    name: 'England, years 5–6',
    language: 'en-GB',
    credit: ENGLAND,
    file: 'england-5-6',
  },
  {
    id: 'dolch',
    name: 'Dolch words (USA)',
    language: 'en-US',
    credit: 'Words: Edward William Dolch, 1936 and 1948.',
    file: 'dolch',
  },
  {
    id: 'bayern-1-2',
    name: 'Bayern, Klasse 1/2',
    language: 'de',
    file: 'grundwortschatz',
    credit:
      'Wörter: Grundwortschatz im LehrplanPLUS Grundschule, Bayerisches Kultusministerium und ISB.',
  },
];

export interface SpellingSet {
  id: string;
  name: string;
  words: { word: string; hint: string; sentence?: string }[];
}

export async function loadSets({ file }: SchoolList): Promise<SpellingSet[]> {
  const table: { default: string } = await import(`./${file}.tsv?raw`);
  return table.default
    .split(/^# /m)
    .slice(1)
    .map((set) => {
      const [head = '', ...rows] = set.trim().split(/\r?\n/);
      const [id = '', ...name] = head.split(' ');
      const words = rows
        .map((row) => row.split('\t'))
        .map(([word = '', sentence]) => ({ word, hint: '', sentence }));
      return { id, name: name.join(' '), words };
    });
}
