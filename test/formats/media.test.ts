import { readFileSync } from 'node:fs';
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { writeThemeFile } from '../../src/formats/export.ts';
import { LIST_SLOT, writeGameFile } from '../../src/formats/game-file.ts';
import { previewOf } from '../../src/formats/import/preview.ts';
import { readSource } from '../../src/formats/import/sources/read.ts';
import { bytesOf, typeOf } from '../../src/formats/media/data-url.ts';
import { writeThemeZip } from '../../src/formats/media/theme-zip.ts';
import { readThemeLink, writeThemeLink } from '../../src/formats/theme-link.ts';
import { momentOf, speechIn } from '../../src/platform/audio/take.ts';
import { fraction } from '../../src/rules/random.ts';
import { editedAt } from '../../src/rules/words/editing.ts';
import { ownTheme, replaceTheme, withLink } from '../../src/rules/words/merging.ts';
import { themeOf } from '../rules/helpers.ts';
import { speech, themeZip, withExif } from './media-files.ts';

const PHOTO = readFileSync('test/fixtures/photo.jpg');
const WORDS = [
  { word: 'castle', photo: 'media/castle.jpg', recording: 'media/castle.wav' },
  { word: 'moat' },
];
const FILES = { 'media/castle.jpg': withExif(PHOTO), 'media/castle.wav': speech().wav };
const read = async (bytes) => previewOf([await readSource(bytes)], {}, 'en');
const filesOf = ({ themes: [{ words }], media }) =>
  words.map(({ word, photo, recording }) => [word, media[photo], media[recording]]);

test.each(['', 'Trip/'])(
  'a theme’s zip in the folder %j keeps its media, and of a photo’s metadata only which way is up',
  async (folder) => {
    const { themes, media } = await read(themeZip(WORDS, FILES, folder));
    expect(themes[0].words).toMatchObject(WORDS);
    expect(bytesOf(media['media/castle.wav'])).toEqual(FILES['media/castle.wav']);
    const photo = Buffer.from(bytesOf(media['media/castle.jpg']));
    expect([
      photo.includes('GPS'),
      photo.includes(Buffer.from('01120003000000010006', 'hex')),
    ]).toEqual([false, true]);
    expect(photo.subarray(-200)).toEqual(PHOTO.subarray(-200));
  },
);

test('media come back from an exported zip and from a game file', async () => {
  const first = await read(themeZip(WORDS, FILES));
  const { themes, media } = first;
  const zip = writeThemeZip(themes, media, ([theme]) => writeThemeFile(theme));
  const game = writeGameFile(
    `<!doctype html>${LIST_SLOT}`,
    { theme: themes[0], presets: {}, media },
    'html',
  );
  expect(filesOf(await read(zip))).toEqual(filesOf(first));
  expect(filesOf(await read(game))).toEqual(filesOf(first));
  expect(strFromU8(game)).not.toContain('castle.jpg');
});

const HUGE = Buffer.from(PHOTO);
HUGE.writeUInt32BE(0x7fff7fff, HUGE.indexOf(Buffer.from([0xff, 0xc0])) + 5);

test.each([
  ['missing', {}],
  ['markup', { 'a.jpg': Buffer.from('<svg onload="alert(1)"/>') }],
  ['a sound', { 'a.jpg': speech().wav }],
  ['cut short', { 'a.jpg': PHOTO.subarray(0, 30) }],
  ['a thousand megapixels', { 'a.jpg': HUGE }],
])('a photo that is %s is left out with a remark, and its word stays', async (_, files) => {
  const { themes, sheets } = await read(themeZip([{ word: 'castle', photo: 'a.jpg' }], files));
  expect(themes[0].words).toEqual([{ id: 'castle', word: 'castle', hint: '' }]);
  expect(sheets[0].words[0].remark).toBe('no-media');
});

test('a game file over 20 MB is refused', () => {
  const theme = themeOf([], 'en', { words: [{ id: 'w', word: 'owl', hint: '', photo: 'p' }] });
  expect(() =>
    writeGameFile(LIST_SLOT, { theme, presets: {}, media: { p: 'x'.repeat(2e7) } }, 'html'),
  ).toThrow('too-much-media');
});

test('neither a link nor a list without media erases them from a saved copy', () => {
  const mine = ownTheme(
    themeOf([], 'en', { words: [{ id: 'w', word: 'owl', hint: '', photo: 'p', recording: 'r' }] }),
    1000,
  );
  const edited = editedAt(mine, [{ type: 'write', id: 'w', field: 'hint', text: 'hoots' }], 9000);
  const { theme: linked } = readThemeLink(writeThemeLink({ theme: edited, presets: {} }));
  expect(linked.words[0]).not.toHaveProperty('photo');
  for (const updated of [withLink(mine, linked, 10_000), replaceTheme(mine, linked, 10_000)])
    expect(updated.words).toMatchObject([{ hint: 'hoots', photo: 'p', recording: 'r' }]);
});

const RATE = 22_050;
const momentsIn = (samples) =>
  Array.from({ length: Math.floor(samples.length / 882) }, (_, at) =>
    momentOf(samples.subarray(at * 882, (at + 1) * 882), RATE),
  );
const mixed = (...sounds) =>
  sounds[0].map((_, at) => sounds.reduce((sum, sound) => sum + (sound[at] ?? 0), 0));
const word = speech({ before: 2, after: 4 }).samples;
const cough = word.map((_, at) => (at > 0.4 * RATE && at < 0.7 * RATE ? fraction(at)[0] - 0.5 : 0));
const talk = mixed(
  ...Array.from({ length: 9 }, (_, at) => speech({ before: 0.7 * at, after: 7 }).samples),
).map((sample) => sample / 6);

test.each([
  ['in silence', word, 2.6],
  ['after a cough', mixed(word, cough), 2.6],
  ['over talk in the room', mixed(word, talk), 2.6],
  ['with its sentence after a breath', mixed(word, speech({ before: 4, length: 1 }).samples), 5],
])('a word is found %s', (_, samples, end) => {
  const [from, to] = speechIn(momentsIn(samples));
  expect([Math.abs(from - 1.85) < 0.15, Math.abs(to - end - 0.1) < 0.15]).toEqual([true, true]);
});

test('a cough alone is no word, but a whisper is taken in the end', () => {
  expect([speechIn(momentsIn(cough)), speechIn(momentsIn(cough), true)]).toEqual([
    undefined,
    expect.any(Array),
  ]);
});

test('Android’s M4A is a recording', () => {
  expect(typeOf(Buffer.from('\0\0\0\x18ftypmp42'))).toBe('audio/mp4');
});
