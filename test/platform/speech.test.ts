// @vitest-environment happy-dom
import { afterEach, expect, test, vi } from 'vitest';
import { voicesFor } from '../../src/platform/audio/voices.ts';
import { standInVoice } from './voice.ts';

const voice = (name, lang, more = {}) => ({
  name,
  voiceURI: name,
  lang,
  localService: true,
  default: false,
  ...more,
});
const best = (voices, language, varieties = []) =>
  voicesFor(voices, language, varieties).map(({ name }) => name);

afterEach(() => vi.useRealTimers());

test('Apple’s jokes are never chosen and its robots last, under any name', () => {
  const voices = [
    voice('Albert', 'en-US'),
    voice('Schlechte Neuigkeiten', 'en-US', {
      voiceURI: 'com.apple.speech.synthesis.voice.BadNews',
    }),
    voice('Eddy (English (UK))', 'en-GB'),
    voice('Oma', 'en-GB', { voiceURI: 'com.apple.eloquence.en-GB.Grandma' }),
    voice('Samantha', 'en-US'),
    voice('Daniel', 'en-GB'),
    voice('Serena (Enhanced)', 'en-GB'),
  ];
  expect(best(voices, 'en', ['en-GB'])).toEqual([
    'Serena (Enhanced)',
    'Daniel',
    'Samantha',
    'Eddy (English (UK))',
    'Oma',
  ]);
});

test('the theme’s variety comes first, then the device’s, and a server’s voice never', () => {
  const voices = ['pt_PT', 'pt_BR', 'de_AT', 'de_DE'].map((lang) => voice(lang, lang));
  expect(best(voices, 'pt-BR', ['pt-PT'])[0]).toBe('pt_BR');
  expect(best(voices, 'de', ['de-AT'])[0]).toBe('de_AT');
  expect(best(voices, 'de', ['en-GB'])[0]).toBe('de_DE');
  expect(best([voice('Google', 'de-DE', { localService: false })], 'de')).toEqual([]);
});

async function saying(voices, ...sayings) {
  vi.useFakeTimers();
  vi.resetModules();
  const said = standInVoice({ voices });
  const { speak, canSpeak } = await import('../../src/platform/audio/speech.ts');
  const heard = speak(...sayings);
  await vi.runAllTimersAsync();
  return { heard: await heard, said, offered: canSpeak('de') };
}

const HUND = { text: 'Hund', language: 'de' };

test('each thing is said in its own language', async () => {
  const { said } = await saying(
    undefined,
    HUND,
    { text: 'chien', language: 'fr' },
    { text: 'dog', language: 'en' },
  );
  expect(said).toEqual(['de-DE: Hund', 'en-GB: dog']);
});

test.each([
  [
    [{ lang: 'de-DE', fails: 'synthesis-failed' }, { lang: 'de-AT' }],
    { heard: true, said: ['de-AT: Hund'], offered: true },
  ],
  [[{ lang: 'de-DE', fails: 'language-unavailable' }], { heard: false, said: [], offered: false }],
  [[{ lang: 'de-DE', fails: 'not-allowed' }], { heard: false, said: [], offered: true }],
  [[{ lang: 'de-DE', fails: 'silent' }], { heard: false, said: [], offered: true }],
  [[], { heard: false, said: [], offered: false }],
])('with the voices %j the outcome is %j', async (voices, outcome) => {
  expect(await saying(voices, HUND)).toEqual(outcome);
});

test.each([
  ['de', ['eng-USA-default', 'deu-DE-f000'], 'deu-DE-f000'],
  ['en-GB', ['eng-USA-default', 'eng-GBR-f000'], 'eng-GBR-f000'],
  ['pt-BR', ['pt-PT', 'pt_BR'], 'pt_BR'],
])('for %s, of %j it takes %s, whatever the device’s own variety', (language, tags, best) => {
  const all = tags.map((lang) => ({ lang, name: lang, voiceURI: lang, localService: true }));
  expect(voicesFor(all, language, ['en-US', 'pt-PT'])[0].lang).toBe(best);
});

test('an older Mac keeps its real voices and loses its jokes', () => {
  const all = ['anna', 'Bubbles', 'BadNews'].map((name) => ({
    name: 'Stimme',
    lang: 'de-DE',
    voiceURI: `com.apple.speech.synthesis.voice.${name}`,
    localService: true,
  }));
  expect(voicesFor(all, 'de', [])).toEqual([all[0]]);
});
