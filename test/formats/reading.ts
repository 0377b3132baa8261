import { themeOf } from '../../src/formats/import/accept.ts';
import { previewOf } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/import/read.ts';

export async function preview(input, wanted = {}) {
  return previewOf(await readSource(input), wanted, { fileName: 'list.txt', language: 'en' });
}

export const pairsOf = ({ words }) => words.map(({ word, hint }) => (hint ? [word, hint] : [word]));
export const imported = async (input, wanted) => pairsOf(themeOf(await preview(input, wanted)));

export async function remarks(input, wanted) {
  const { readings } = await preview(input, wanted);
  return readings.filter(({ remark }) => remark).map(({ line, remark }) => [line, remark]);
}
