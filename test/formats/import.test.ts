import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ImportError } from '../../src/formats/import/source.ts';
import { SEEDED } from '../rules/helpers.ts';
import { manyWords, workbook, zip } from './files.ts';
import { imported, preview, remarks } from './reading.ts';

const WORDS = [['Bär'], ['Straße'], ['der Igel']];
const PAIRS = [
  ['Bär', 'groß, braun'],
  ['Straße', 'für Autos'],
  ['der Igel', 'sticht'],
];
const lines = (separator, end = '\n') => PAIRS.map((pair) => pair.join(separator)).join(end);
const CSV = `Wort;Hinweis\n${lines(';')}\n`;
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

test.each([
  'Bär\nStraße\nder Igel',
  '1. Bär\n2) Straße\n3.der Igel',
  '- Bär\n• Straße\n* der Igel',
  'Woche 12\n1.\tBär\n2.\tStraße\n3.\tder Igel',
  'Bär, Straße, der Igel',
  'Bär;Straße;der Igel;',
  'Lernwörter: Bär, Straße, der Igel',
  'Lernwörter:\nBär, Straße, der Igel',
  'WORT\n"Bär"\n\n  Straße\u00a0\nder\u00a0Igel',
  'Bär, -en\nStraße, -n\nder Igel, –',
  'Bär, Straße, der Igel.',
  'Week 3: Animals\n\nBär\nStraße\nUnit 2\nder Igel',
  '1 Bär\n2 Straße\n3 der Igel',
  '1. Bär 2. Straße 3. der Igel',
  '1. Bär\t2. Straße\n3. der Igel',
  'o\tBär\no\tStraße\no\tder Igel',
  '1;Bär;17\n2;Straße;4\n3;der Igel;9',
])('%j gives the words', async (text) => {
  expect(await imported(text)).toEqual(WORDS);
});

test.each([
  ...[' - ', ' – ', ': ', ' = ', '=', '\t', ';', ' | ', '##', ' -> ', '::', ' / '].map((each) =>
    lines(each),
  ),
  ...[';', '\n\n', ' || '].map((end) => lines('\t', end)),
  lines(' - ', '; '),
  `Thema: Tiere\n${lines(' - ')}`,
  '1. **Bär** - groß, braun\n2. **Straße** - für Autos\n3. **der Igel**: sticht',
  '1 - Bär - groß, braun\n2 - Straße - für Autos\n3 - der Igel - sticht',
  'Bär       groß, braun\nStraße    für Autos\nder Igel  sticht',
  'Bär (groß, braun)\nStraße (für Autos)\nder Igel (sticht)',
  '1. Bär - groß, braun\n2. Straße: für Autos\n3. der Igel = sticht',
  'Bär,"groß, braun"\nStraße,für Autos\nder Igel,sticht',
  'word, hint\nBär, "groß, braun"\nStraße, für Autos\nder Igel, sticht',
  'Bär,groß, braun\nStraße,für Autos\nder Igel,sticht',
  `sep=;\n${CSV}`,
  `"sep=;"\n${CSV}`,
  `Klasse 3b;\n;\n${CSV}`,
  `Meine Liste für Montag\n${lines(';')}`,
  'Nr.;TIPP;Anzahl;Begriff\n1;groß, braun;3;Bär\n2;für Autos;1;Straße\n3;sticht;8;der Igel',
  '| Wort | Tipp |\n|---|---|\n| **Bär** | groß, braun |\n| Straße | für Autos |\n| der Igel | sticht |',
  '#separator:Semicolon\n#html:true\n#deck column:1\n#a note\nZoo;<x>Bär</x>[sound:a.mp3];"groß,<br>\nbraun"\nZoo;"Stra&szlig;e, -n";"für&nbsp;Autos"\nZoo;der Igel, –;sticht',
  '11\tBär, -en\tDer Bär brummt.\tgroß, braun\n12\tStraße\tDie Straße ist lang.\tfür Autos\n13\tder Igel\tEin Igel!\tsticht',
  '<!DOCTYPE kvtml SYSTEM "a.dtd"><kvtml><e><o>B&auml;r</o><t>groß, braun</t></e><e><o>Straße</o><t>für Autos</t></e><e><o>der Igel</o><t>sticht</t></e></kvtml>',
  `<?xml version="1.0"?><kvtml version="2.0"><entries>
    <entry><translation><text>Bär</text><comment>groß, braun</comment></translation><translation><text>bear</text></translation></entry>
    <entry><translation><text>Straße</text></translation><translation><text>für Autos</text></translation></entry>
    <entry><translation><text>der Igel</text><comment>sticht</comment></translation></entry>
  </entries><lessons><container><entry id="0"/></container></lessons></kvtml>`,
])('%j gives the words and hints', async (text) => {
  expect(await imported(text)).toEqual(PAIRS);
});

test.each([
  ['UTF-8', bytes(CSV)],
  ['UTF-8 with a mark', bytes(`\ufeff${CSV}`)],
  ['UTF-16', Buffer.from(`\ufeff${CSV}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(CSV, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CSV, 'latin1')],
  ['a mix of lines', bytes(Buffer.from(CSV.slice(0, 29), 'latin1'), CSV.slice(29))],
  [
    'twice encoded',
    bytes(
      bytes(CSV.replace('Straße', 'Weg').replace('groß', 'dick'))
        .toString('latin1')
        .replace('Weg', 'StraÃŸe')
        .replace('dick', 'groÃŸ'),
    ),
  ],
  ['decomposed accents', bytes(CSV.normalize('NFD'))],
  ['CR LF', bytes(CSV.replaceAll('\n', '\r\n'))],
  ['CR', bytes(CSV.replaceAll('\n', '\r'))],
  [
    'xlsx',
    workbook({
      Deckblatt: [['Klasse 3b']],
      Liste: [
        [],
        [null, 'Titel'],
        [null, 'Nr', 'Wort', 'Tipp'],
        ...PAIRS.map((pair, at) => [null, at, ...pair]),
      ],
    }),
  ],
])('a file in %s reads the same', async (_, file) => {
  expect(await imported(file)).toEqual(PAIRS);
});

test('Windows-1252 has its own signs', async () => {
  expect(
    await imported(bytes('Geld;', [0x84, 0x80, 0x93]), {
      sheet: { cut: { cell: ';', row: '\n' } },
    }),
  ).toEqual([['Geld', '„€“']]);
});

test('null, TRUE and 007 stay as typed', async () => {
  const rows = [
    ['null', '007'],
    ['TRUE', '1.50'],
  ];
  expect(await imported('word,hint\nnull,007\nTRUE,1.50')).toEqual(rows);
  expect(await imported(workbook({ A: [['word', 'hint'], rows[0], [true, '1.50']] }))).toEqual(
    rows,
  );
});

test('a quote is an ordinary character in Quizlet’s text, and a stray one swallows nothing', async () => {
  expect(await imported('inch\t"short\nfoot\ttwelve"\nyard\t"three" feet')).toEqual([
    ['inch', '"short'],
    ['foot', 'twelve"'],
    ['yard', '"three" feet'],
  ]);
  expect(await imported('inch;"short\nfoot;twelve\nyard;three')).toHaveLength(3);
});

test('phrases keep their commas, hyphens and numbers', async () => {
  const words = ['Ende gut, alles gut', 'T-Shirt', '1. Mai', 'U-Bahn', 'guten Tag'];
  expect(await imported(words.join('\n'))).toEqual(words.map((word) => [word]));
});

test('every row skipped has its line and reason', async () => {
  const text = `Zoo\nWort;Tipp\nBär;"zwei\nZeilen"\n007;Agent\n;nichts\n\nBär;wieder\n${'x'.repeat(81)};lang\nEsel;Ein Esel`;
  expect(await remarks(text)).toEqual([
    [1, 'title'],
    [2, 'header'],
    [5, 'no-letters'],
    [6, 'no-word'],
    [8, 'merged'],
    [9, 'too-long'],
  ]);
  expect(await remarks('cat\tpurrs\nand likes warm milk\ndog\tbarks\nowl\thoots')).toEqual([
    [2, 'loose'],
  ]);
});

test.each([
  ['Hund, Katze, das kleine Pferd', [['Hund'], ['Katze'], ['das kleine Pferd']]],
  ['Ei, Uhu, Kuh\nAal, Wal, Reh', ['Ei', 'Uhu', 'Kuh', 'Aal', 'Wal', 'Reh'].map((word) => [word])],
  [
    'die Ansage, -n\tnotice\nder Hund, -e\tdog',
    [
      ['die Ansage', 'notice'],
      ['der Hund', 'dog'],
    ],
  ],
  [
    'question - Frage\nbook - Buch',
    [
      ['question', 'Frage'],
      ['book', 'Buch'],
    ],
  ],
  ['Artikel;Nomen;Plural\nder;Hund;Hunde\ndie;Katze;Katzen', [['Hund'], ['Katze']]],
])('%j gives %j', async (text, words) => {
  expect(await imported(text)).toEqual(words);
});

test('each guess can be overruled', async () => {
  const text = 'Tier;Laut\ncirca/ca.;etwa\nHund, -e;bellt';
  expect(await imported(text, { sheet: { rows: { 0: false } }, firstAlternative: true })).toEqual([
    ['circa', 'etwa'],
    ['Hund', 'bellt'],
  ]);
  const reading = { cut: { cell: ';', row: '\n' }, header: null, roles: { 0: 'hint', 1: 'word' } };
  expect(await imported(text, { sheet: { reading }, clean: false })).toContainEqual([
    'bellt',
    'Hund, -e',
  ]);
  expect(await imported('a b~c d', { sheet: { cut: { cell: ' ', row: '~' } } })).toEqual([
    ['a', 'b'],
    ['c', 'd'],
  ]);
  expect(
    await imported(workbook({ A: [['Ei']], B: [['Uhu']] }), { sheet: { taken: false } }),
  ).toEqual([['Uhu']]);
  expect(await imported('Word;Hint\nowl;hoots', { sheet: { rows: { 0: true } } })).toHaveLength(2);
  expect(await imported(bytes([0xe4, 0xee, 0xec]), { encoding: 'windows-1252' })).toEqual([
    ['äîì'],
  ]);
});

test.each([
  ['Fahrrad\nSchule\nZeitung\nGeburtstag', 'de'],
  ['because\nthrough\nfriend', 'en'],
  ['le chat\nla fenêtre', 'fr'],
  ['el niño\nla casa', 'es'],
  ['кошка\nдом', 'ru'],
  ['Englisch;Deutsch\nbus;Bär', 'en'],
])('%j is in %s', async (text, language) => {
  expect((await preview(text)).language).toBe(language);
});

test('an entity that a file declares is not expanded', async () => {
  const text = '<!DOCTYPE kvtml [<!ENTITY a "boom">]><kvtml><e><o>Wort</o><t>&a;</t></e></kvtml>';
  expect(await imported(text)).toEqual([['Wort', '&a;']]);
});

describe('what is no list is named', () => {
  test.each([
    ['broken-pdf', () => bytes('%PDF-1.7')],
    ['word', () => bytes('{\\rtf1')],
    ['xls', () => bytes([0xd0, 0xcf, 0x11, 0xe0])],
    ['apkg', () => zip({ 'collection.anki21': '' })],
    ['picture', () => bytes([0x89], 'PNG')],
    ['markup', () => '<!doctype html><p>Hund'],
    ['binary', () => bytes([1, 2, 3, 65, 66])],
    ['empty', () => ' \n'],
    ['broken-archive', () => workbook({ A: PAIRS }).subarray(0, 300)],
    ['broken-xml', () => '<kvtml><e>'],
    ['broken-json', () => '{"format":1,'],
    ['broken-theme', () => '{"format":1,"name":"A","words":[]}'],
    ['newer', () => '{"format":2}'],
    ['too-large', () => new Uint8Array(20_000_001)],
    ['too-many-words', () => 'a\n'.repeat(100_001)],
    ['too-many-words', () => workbook({ A: manyWords(100_200).map(([word]) => [word]) })],

    ['unpacks-too-large', () => workbook({ A: ' '.repeat(60_000_001) })],
  ])('%s', { timeout: 60_000 }, async (obstacle, input) => {
    await expect(preview(input())).rejects.toMatchObject({ obstacle });
  });
});

test('arbitrary bytes give a theme or a message', { timeout: 60_000 }, async () => {
  const pieces = [
    '"',
    ';',
    ',',
    '\t',
    '\n',
    ' - ',
    '#',
    'sep=',
    '#separator:',
    '#columns:',
    'Wort',
    'a',
    '1.',
    '\\',
    '(',
    '<kvtml>',
    '{"',
    '*',
    ']',
  ];
  const sound = workbook({ A: PAIRS });
  const input = fc.oneof(
    fc.uint8Array(),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: 'max' }),
    fc.tuple(fc.nat(sound.length - 1), fc.nat(255)).map(([at, byte]) => sound.with(at, byte)),
  );
  await fc.assert(
    fc.asyncProperty(input, async (each) => {
      const outcome = await preview(each).catch((error) => error);
      expect(outcome instanceof ImportError || Array.isArray(outcome.themes) || outcome).toBe(true);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});
