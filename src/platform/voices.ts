/** All that choosing needs of a `SpeechSynthesisVoice`. */
export type Voice = Pick<
  SpeechSynthesisVoice,
  'name' | 'voiceURI' | 'lang' | 'localService' | 'default'
>;

/** Apple's jokes and robots. Safari translates their names but not their addresses, and Chrome has names only. */
const NOVELTY =
  /speech\.synthesis\.voice\.(?!\w+\.premium|Alex)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC = /eloquence|^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
const FINE = /premium|enhanced|natural/i;

/** Android writes `de_DE`. */
const partsOf = (tag: string): string[] => tag.toLowerCase().split(/[-_]/);

/**
 * The voices for a language, best first. Only those on the device will do, since any other would
 * send the text to a server. `varieties` are tags such as `en-GB`, the likeliest first.
 */
export function voicesFor<V extends Voice>(
  all: readonly V[],
  language: string,
  varieties: readonly string[],
): V[] {
  const [base] = partsOf(language);
  const regions = [language, ...varieties, `${base}-${base}`]
    .map(partsOf)
    .flatMap(([each, region]) => (each === base && region ? region : []));
  const is = (pattern: RegExp, { name, voiceURI }: V) =>
    pattern.test(name) || pattern.test(voiceURI);

  function rank(voice: V): number {
    const place = regions.indexOf(partsOf(voice.lang)[1] ?? '');
    const variety = place < 0 ? regions.length : place;
    return 1000 * +is(ROBOTIC, voice) + 4 * variety + 2 * +!is(FINE, voice) + +!voice.default;
  }

  return all
    .filter((voice) => voice.localService && partsOf(voice.lang)[0] === base && !is(NOVELTY, voice))
    .sort((a, b) => rank(a) - rank(b));
}
