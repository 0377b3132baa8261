// What holds for every list, whatever the guesser makes of the rest.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { notesOn } from '../../src/node/notes.ts';
import { nameIn, readNameGrid, rowsOf } from '../../src/tools/class/roster/names.ts';
import { SEEDED } from '../rules/helpers.ts';
import { zip } from './files.ts';
import { preview } from './reading.ts';

vi.setConfig({ testTimeout: 60_000 });

const STOCK = JSON.parse(readFileSync('src/themes/en/animals.json', 'utf8')).words.filter(
  ({ word, hint }) => /^[a-z]{4,}$/.test(word) && /^[A-Z][a-z ]{20,}$/.test(hint),
);
const entries = (least = 6, most = 12) =>
  fc.shuffledSubarray(STOCK, { minLength: least, maxLength: most });
const holds = (...given) => fc.assert(fc.asyncProperty(...given), { ...SEEDED, numRuns: 40 });
const read = (input, options) => preview(input, { language: 'en', ...options });
const wordsOf = ({ themes }) => themes.flatMap(({ words }) => words.map(({ word }) => word));
const spellings = (list) => list.map(({ word }) => word);
const doubtsOf = (whole) => notesOn(whole).filter((note) => note.startsWith('Doubt'));
const paragraph = (text, look = '', run = '') =>
  `<w:p><w:pPr>${look}</w:pPr><w:r><w:rPr>${run}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const docx = (paragraphs) =>
  zip({ 'word/document.xml': `<w:document><w:body>${paragraphs.join('')}</w:body></w:document>` });

test.each([
  'because\nFebruary\nice cream',
  '1. because\r\n2) February \r\n\r\n3 ice cream\n',
  '• because\n• February\n• ice cream\n• because',
  'because, February, ice cream',
])('%j is the same three words', async (text) => {
  expect(wordsOf(await read(text))).toEqual(['because', 'February', 'ice cream']);
});

test('after a dash comes a sentence if it has the word, a form of it or a gap, and else a hint', async () => {
  const { themes } = await read(
    'where- Where is it?\ncry - The baby cried.\nthere: Go ___.\nowl - hoots',
  );
  expect(themes[0].words.map(({ word, hint, sentence }) => [word, hint, sentence])).toEqual([
    ['where', '', 'Where is it?'],
    ['cry', '', 'The baby cried.'],
    ['there', '', 'Go ___.'],
    ['owl', 'hoots', undefined],
  ]);
});

test('a pasted sheet gives its words alone, and names the lines that it leaves out', () =>
  holds(entries(8), fc.boolean(), async (list, numbered) => {
    const lines = spellings(list).map((word, at) => (numbered ? `${at + 1}. ${word}` : word));
    const sheet = [
      'Oak Lane School',
      'Year 3 Spellings – Week 2',
      'This week we are learning the names of animals.',
      ...lines,
      'Please practise every day. Thank you!',
    ];
    const whole = await read(sheet.join('\n'));
    expect(wordsOf(whole)).toEqual(spellings(list));
    expect(whole.sheets[0].omitted.lines).toContain(sheet.length);
    expect(wordsOf(await read(sheet.join('\n'), { sheet: { rows: { 0: true } } }))).toContain(
      'Oak Lane School',
    );
  }));

test('a line that is shaped like its neighbours is never a title, whatever its indent or type', () =>
  holds(entries(), fc.array(fc.nat(4), { minLength: 12, maxLength: 12 }), async (list, looks) => {
    const LOOKS = [
      [],
      ['<w:ind w:left="720"/>'],
      ['<w:ind w:left="1440"/>'],
      ['<w:pStyle w:val="Heading2"/>'],
      ['', '<w:b/>'],
    ];
    const lines = list.map(({ word, hint }, at) =>
      paragraph(`${word} – ${hint}`, ...LOOKS[at === 1 ? 0 : looks[at]]),
    );
    expect(wordsOf(await read(docx(lines)))).toEqual(spellings(list));
  }));

test('"word" among words is a word', () =>
  holds(entries(2), fc.constantFrom('\n', ', '), async (list, between) => {
    const all = ['word', ...spellings(list)];
    expect(wordsOf(await read(all.join(between)))).toEqual(all);
  }));

const TERMS = ['Autumn Term', 'Spring Term', 'Summer Term'];
const LAYOUTS = {
  'plain lines': (terms) =>
    terms.flatMap((weeks, term) => [
      TERMS[term],
      ...weeks.flatMap((words, week) => [`Week ${week + 1}`, ...words]),
    ]),
  'no terms': (terms) =>
    terms.flatMap((weeks) => weeks.flatMap((words, week) => [`Week ${week + 1}`, ...words])),
  numbers: (terms) => [
    'Term;Week;Word',
    ...terms.flatMap((weeks, term) =>
      weeks.flatMap((words, week) => words.map((word) => `${term + 1};${week + 1};${word}`)),
    ),
  ],
  'a column of weeks': (terms) => [
    'Week;Word',
    ...terms.flatMap((weeks) =>
      weeks.flatMap((words, week) => words.map((word) => `${week + 1};${word}`)),
    ),
  ],
  'a table for each term': (terms) =>
    terms.flatMap((weeks, term) => [
      TERMS[term],
      'Week 1\tWeek 2',
      ...weeks[0].map((word, at) => `${word}\t${weeks[1][at]}`),
      '',
    ]),
  'tables without terms': (terms) =>
    terms.flatMap((weeks) => [
      'Week 1\tWeek 2',
      ...weeks[0].map((word, at) => `${word}\t${weeks[1][at]}`),
      '',
    ]),
};

test.each(Object.keys(LAYOUTS))(
  'with %s, every week of every term is a group, from the first row on',
  (name) =>
    holds(entries(24, 24), fc.integer({ min: 2, max: 4 }), async (list, size) => {
      const weeks = Array.from({ length: 6 }, (_, at) =>
        spellings(list).slice(at * size, (at + 1) * size),
      );
      const { themes } = await read(
        LAYOUTS[name]([0, 2, 4].map((at) => weeks.slice(at, at + 2))).join('\n'),
        { split: true },
      );
      expect(themes.map(({ words }) => spellings(words))).toEqual(weeks);
      expect(new Set(themes.map((theme) => theme.name)).size).toBe(6);
    }),
);

test('several columns or arrays taken as words are a doubt, unless their headings say so', () =>
  holds(entries(15, 15), async (list) => {
    const columns = [0, 5, 10].map((at) => spellings(list).slice(at, at + 5));
    const table = (head) =>
      [head, ...columns[0].map((_, row) => columns.map((column) => column[row]).join('\t'))].join(
        '\n',
      );
    const arrays = (names) =>
      JSON.stringify(Object.fromEntries(names.map((name, at) => [name, columns[at]])));
    for (const input of [table('je\ttu\til'), table(''), arrays(['right', 'wrong'])])
      expect(doubtsOf(await read(input))).not.toEqual([]);
    for (const input of [table('Week 1\tWeek 2\tWeek 3'), arrays(['Week 1', 'Week 2'])])
      expect(doubtsOf(await read(input))).toEqual([]);
  }));

test('a first row unlike all below it and a word with a comma are doubts', () =>
  holds(entries(), async (list) => {
    const words = spellings(list);
    for (const lines of [
      ['Animals', ...words],
      ['Beast;Length', ...words.map((word) => `${word};${word.toLowerCase()}s`)],
      [...words.map((word) => `${word}\tan animal called so`), 'ox, oxen\tit pulls'],
    ]) {
      const whole = await read(lines.join('\n'));
      expect(wordsOf(whole).length === words.length || doubtsOf(whole).length > 0).toBe(true);
    }
  }));

test('a word is never lost for its hint’s sake, and a pronunciation is no part of it', () =>
  holds(
    entries(),
    fc.nat(5),
    fc.constantFrom('So it is. '.repeat(50), 'x'.repeat(400), 'caf\ufffd'),
    async (list, odd, text) => {
      const lines = list.map(
        ({ word, hint }, at) => `${word} /ˈ${word}ə/ - ${at === odd ? text : hint}`,
      );
      expect(wordsOf(await read(lines.join('\n')))).toEqual(spellings(list));
    },
  ));

test('a file that its parser rejects is refused with the line', () =>
  holds(entries(), fc.nat(5), async (list, broken) => {
    const yaml = list.map(
      ({ word, hint }, at) => `- word: ${word}\n${at === broken ? '\t' : '  '}hint: ${hint}`,
    );
    await expect(read(yaml.join('\n'))).rejects.toThrow(`broken-yaml ${2 * broken + 2}`);
    const json = list.map(({ word }, at) => (at === broken ? `"${word}" "",` : `"${word}",`));
    await expect(read(`[\n${json.join('\n')}\n]`)).rejects.toThrow(`broken-json ${broken + 2}`);
  }));

test('a doubt shows where its two readings differ', () =>
  holds(
    entries(8),
    fc.constantFrom('\t', ';', ', ', ' '),
    fc.integer({ min: 2, max: 4 }),
    async (list, between, width) => {
      const rows = spellings(list).flatMap((_, at, all) =>
        at % width ? [] : all.slice(at, at + width).join(between),
      );
      const [{ best, rival }] = (await read(rows.join('\n'))).sheets;
      expect(rival?.examples).not.toEqual(best.examples);
    },
  ));

test('two or three words are too few to guess a language', () =>
  holds(entries(1, 3), fc.constantFrom('en', 'fr'), async (list, preferred) => {
    expect(await preview(spellings(list).join(', '), { preferred })).toMatchObject({
      language: preferred,
      sure: false,
    });
  }));

test('a pasted class list gives the children’s names alone', () =>
  fc.assert(
    fc.property(
      fc.shuffledSubarray(['Mia', 'Ben', 'Kaname', 'Zoë', 'Arun', 'Noor'], { minLength: 3 }),
      fc.constantFrom('', ' Hill'),
      fc.shuffledSubarray([
        ['Email', (name) => `${name}@example.org`],
        ['Parent name', (name) => `Mrs ${name}son`],
      ]),
      fc.boolean(),
      (firsts, last, others, headed) => {
        const rows = firsts.map((name) => [name + last, ...others.map(([, cell]) => cell(name))]);
        const grid = readNameGrid(
          [...(headed ? [['Name', ...others.map(([head]) => head)]] : []), ...rows]
            .map((row) => row.join('\t'))
            .join('\n'),
        );
        expect(
          rowsOf(grid)
            .slice(grid.header)
            .map((row) => nameIn(row, grid)),
        ).toEqual(rows.map(([name]) => name));
      },
    ),
    SEEDED,
  ));

test('a few short hints in a French list are in the player’s own language', async () => {
  const { themes } = await preview('chat - cat\nchien - dog', {
    language: 'fr',
    menuLanguage: 'en',
  });
  expect(themes[0].hintLanguage).toBe('en');
});

const TEN = 'happy funny silly jelly puppy sunny penny berry carry hurry'.split(' ');
test.each([
  `Hi all, spellings for this week are: ${TEN.slice(0, -1).join(', ')} and hurry. Test is on Friday. Many thanks`,
  `${TEN.join(', ')}\nPlease practise at home.`,
  ...['Parent signature: ________', 'Score /10', 'Many thanks,\nMiss Jones'].map(
    (foot) => `${TEN.join('\n')}\n${foot}`,
  ),
  `Greenway School\nSpelling List 12\n${[1, 2, 3, 4].map((at) => `${at}. ${TEN[at - 1]}   ${at + 4}. ${TEN[at + 3]}`).join('\n')}\nChallenge words\ncarry\nhurry\nGood luck!`,
  TEN.map((word, at) => `${at + 1}. ${word}${at % 3 ? '' : `\nIt was very ${word} there.`}`).join(
    '\n',
  ),
  TEN.map((word, at) => `${at + 1} ${word}${at % 3 ? '' : ` It was very ${word} there.`}`).join(
    '\n',
  ),
])('%j has ten words', async (text) => {
  expect(wordsOf(await read(text)).sort()).toEqual(TEN.toSorted());
});

test.each([
  'Mia Hill <m@example.org>; Ben Lee <b@example.org>',
  'Mia Hill m@example.org\nBen Lee (b@example.org)',
])('%j has two names', (text) => {
  const grid = readNameGrid(text);
  expect(rowsOf(grid).map((row) => nameIn(row, grid))).toEqual(['Mia Hill', 'Ben Lee']);
});
