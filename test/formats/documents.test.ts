import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { writeCollection } from '../../src/formats/export.ts';
import { previewOf } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/import/sources/read.ts';
import { packLink } from '../../src/formats/link.ts';
import { readThemeLink } from '../../src/formats/theme-link.ts';
import { themeOf } from '../rules/helpers.ts';
import { workbook, zip } from './files.ts';
import { imported, pairsOf, preview } from './reading.ts';

const groups = async (input) =>
  (await preview(input, { split: true })).themes.map((theme) => [
    theme.name,
    ...pairsOf(theme).map(String),
  ]);

const paragraph = (text, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${[...text].map((piece) => `<w:r><w:t>${piece}</w:t></w:r>`).join('')}</w:p>`;
const heading = (text) => paragraph(text, '<w:pStyle w:val="berschrift1"/>');
const docx = (body) =>
  zip({
    'word/styles.xml':
      '<w:styles><w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style></w:styles>',
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
  });

test('a Word document gives its lists and tables, under their headings', async () => {
  const item = (text) => paragraph(text, '<w:numPr/>');
  const table = (...rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
  expect(
    await groups(
      docx(
        heading('Wald') +
          paragraph('Bitte bis Montag gut üben') +
          item('Bär') +
          item('Reh') +
          heading('Meer') +
          item('Wal'),
      ),
    ),
  ).toEqual([
    ['Wald', 'Bär', 'Reh'],
    ['Meer', 'Wal'],
  ]);
  expect(
    await groups(
      docx(heading('Tiere') + table(['Wort', 'Tipp'], ['Bär', 'groß; braun'], ['Reh', 'scheu'])),
    ),
  ).toEqual([['Tiere', 'Bär,groß; braun', 'Reh,scheu']]);
});

const ods = (tables) =>
  zip({
    'content.xml': `<office:document-content><style:style style:name="off"><style:table-properties table:display="false"/></style:style>
      <office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
  });
const odsCell = (text, repeats = 1) =>
  `<table:table-cell table:number-columns-repeated="${repeats}">${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
const odsRow = (cells, repeats = 1) =>
  `<table:table-row table:number-rows-repeated="${repeats}">${cells}</table:table-row>`;

test('an .ods gives its shown sheets, whatever empty cells are repeated', async () => {
  const rows =
    odsRow(
      odsCell('', 2) + odsCell('Bär') + odsCell('groß<text:s/>und braun') + odsCell('', 16_000),
    ) +
    odsRow(odsCell('', 2) + odsCell('Reh') + odsCell('scheu')) +
    odsRow(odsCell('', 16_384), 1_048_000);
  const hidden = `<table:table table:name="Alt" table:style-name="off">${odsRow(odsCell('Wal'))}</table:table>`;
  expect(
    await imported(ods(`${hidden}<table:table table:name="Neu">${rows}</table:table>`)),
  ).toEqual([
    ['Bär', 'groß und braun'],
    ['Reh', 'scheu'],
  ]);
});

test('a cell reads as Excel shows it', async () => {
  const row = (word, style, value) =>
    `<row><c t="inlineStr"><is><t>${word}</t></is></c><c s="${style}"><v>${value}</v></c></row>`;
  const head = '<row><c t="str"><v>Word</v></c><c t="str"><v>Hint</v></c></row>';
  const sheet = `<worksheet><sheetData>${head}${row('noon', 1, 0.5)}${row('half', 2, 0.5)}${row('Christmas', 3, 46_381)}${row('third', 0, 0.1 + 0.2)}</sheetData></worksheet>`;
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd\\.mm\\.yyyy"/></numFmts>
    <cellXfs><xf numFmtId="0"/><xf numFmtId="20"/><xf numFmtId="9"/><xf numFmtId="164"/></cellXfs></styleSheet>`;
  expect(await imported(workbook({ A: sheet }, { 'xl/styles.xml': styles }))).toEqual([
    ['noon', '12:00'],
    ['half', '50%'],
    ['Christmas', '25.12.2026'],
    ['third', '0.3'],
  ]);
});

test('each sheet is read in its own way, and a page of instructions is left out', async () => {
  const book = workbook({
    'Read me': [
      ['Please learn all of these words by Monday.'],
      ['Write each of them down five times.'],
      ['Ask somebody at home to test you.'],
    ],
    Birds: [
      ['robin', 'red'],
      ['heron', 'grey'],
      ['wren', 'tiny'],
    ],
    Tools: [
      ['Hint', 'Word'],
      ['sharp', 'chisel'],
      ['blunt', 'mallet'],
      ['toothed', 'saw'],
    ],
  });
  expect(await groups(book)).toEqual([
    ['Birds', 'robin,red', 'heron,grey', 'wren,tiny'],
    ['Tools', 'chisel,sharp', 'mallet,blunt', 'saw,toothed'],
  ]);
  expect(await imported(book)).toHaveLength(6);
});

test('several files make a theme each, in its own language', async () => {
  const files = {
    'Tiere.txt': 'der Bär\ndie Möwe\ndas Pferd',
    'Animaux.csv': 'le chat;cat\nle cheval;horse\nla chèvre;goat',
  };
  const sources = await Promise.all(
    Object.entries(files).map(([fileName, text]) => readSource(Buffer.from(text), { fileName })),
  );
  expect((await previewOf(sources, {}, 'en')).themes).toMatchObject([
    { name: 'Tiere', language: 'de' },
    { name: 'Animaux', language: 'fr' },
  ]);
});

test('a collection imports back to the same themes', async () => {
  const themes = [
    themeOf(['Bär', '007'], 'de', { id: 'a', name: 'Eins' }),
    themeOf(['owl'], 'en', { id: 'b', name: 'Two' }),
  ];
  expect(await preview(writeCollection('Year 3', themes))).toMatchObject({
    name: 'Year 3',
    split: true,
    themes,
  });
  expect(await groups(readFileSync('test/fixtures/v1/collection.json'))).toEqual([
    ['Week 1', 'badge,Pinned on', 'edge'],
    ['Week 2', 'knee'],
  ]);
  await expect(preview('{"format":"hangman-themes","version":2}')).rejects.toMatchObject({
    obstacle: 'newer',
  });
});

const sheetOf = (cells) => `<worksheet><sheetData>${cells}</sheetData></worksheet>`;

test.each([
  [
    'far cells',
    'too-many-cells',
    () => workbook({ A: sheetOf('<row><c r="XFD1"><v>1</v></c></row>'.repeat(400)) }),
  ],
  [
    'a long text in many cells',
    'unpacks-too-large',
    () =>
      workbook({
        A: sheetOf('<row><c t="s"><v>0</v></c></row>'.repeat(400)),
        B: [['x'.repeat(100_000)]],
      }),
  ],
  [
    'repeated rows',
    'too-many-words',
    () => ods(`<table:table>${odsRow(odsCell('a'), 1e9)}</table:table>`),
  ],
  [
    'repeated cells',
    'too-many-cells',
    () => ods(`<table:table>${odsRow(odsCell('a', 1e9))}</table:table>`),
  ],
  [
    'many sheets',
    'too-many-themes',
    () => ods(`<table:table>${odsRow(odsCell('a'))}</table:table>`.repeat(501)),
  ],
  ['unclosed tags', 'broken-xml', () => `<kvtml>${'<a>'.repeat(100_000)}`],
  ['repeated declarations', 'broken-xml', () => `${'<!DOCTYPE ['.repeat(100_000)}<kvtml>`],
  ['one row of separators', 'too-many-cells', () => `sep=;\na${';'.repeat(6_000_000)}`],
  ['empty objects', 'too-many-cells', () => `[${'{},'.repeat(600_000)}{}]`],
  ['deep lists', 'too-deep', () => '['.repeat(10_000) + ']'.repeat(10_000)],
])('a small file with %s is refused', { timeout: 30_000 }, async (_, obstacle, input) => {
  await expect(preview(input())).rejects.toMatchObject({ obstacle });
});

test.each(['far-cell', 'many-sparse-sheets'])(
  '%s.xlsx is read or refused with a reason',
  async (name) => {
    const outcome = await preview(readFileSync(`test/fixtures/lists/${name}.xlsx`)).catch(
      (error) => error,
    );
    expect(outcome.obstacle ?? outcome.themes[0].words[0]).toBeDefined();
  },
);

test('a link cannot hold more words than a theme', () => {
  expect(readThemeLink(packLink('t', `["a","A","en",false,{}]${'\nox'.repeat(100_001)}`))).toBe(
    'too-large',
  );
});

test('Word’s main part is found by its relationship, and a KVTML side by its id', async () => {
  const renamed = zip({
    '_rels/.rels':
      '<Relationships><Relationship Type="x/officeDocument" Target="/word/document2.xml"/></Relationships>',
    'word/document2.xml': `<w:document><w:body>${paragraph('Bär') + paragraph('Reh')}</w:body></w:document>`,
  });
  expect(await imported(renamed)).toEqual([['Bär'], ['Reh']]);
  const side = (id, text) => `<translation id="${id}"><text>${text}</text></translation>`;
  const entries = [side(1, 'bear') + side(0, 'Bär'), side(1, 'deer')];
  expect(
    await imported(
      `<kvtml><entries>${entries.map((sides) => `<entry>${sides}</entry>`).join('')}</entries></kvtml>`,
    ),
  ).toEqual([['Bär', 'bear']]);
});

test('a workbook’s only list is named after the file, and the sheet left out is a doubt', async () => {
  const whole = await preview(
    workbook({ Sheet1: [['robin'], ['heron'], ['wren']], Notes: [['Learn these by Monday.']] }),
  );
  expect(whole.themes[0].name).toBe('list');
  expect(whole.sheets.map(({ passedOver }) => passedOver)).toEqual([false, true]);
});
