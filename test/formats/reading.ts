import { previewOf } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/import/sources/read.ts';

/** `sheet` has the choices for the first sheet. */
export async function preview(input, { encoding, sheet, ...wanted } = {}) {
  const source = await readSource(input, { fileName: 'list.txt', encoding });
  return previewOf([source], { sheets: { 0: sheet }, ...wanted }, 'en');
}

export const pairsOf = ({ words }) => words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
export const importedTheme = async (input, wanted) => (await preview(input, wanted)).themes[0];
export const imported = async (input, wanted) => pairsOf(await importedTheme(input, wanted));

export async function remarks(input, wanted) {
  const [{ rows, words }] = (await preview(input, wanted)).sheets;
  return rows.flatMap(({ line, leftOut }, index) => {
    const remark = leftOut ?? words.find(({ row }) => row === index)?.remark;
    return remark ? [[line, remark]] : [];
  });
}
