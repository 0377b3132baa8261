/** All that choosing needs of a `SpeechSynthesisVoice`. */
export type Voice = Pick<
  SpeechSynthesisVoice,
  'name' | 'voiceURI' | 'lang' | 'localService' | 'default'
>;

/** Apple's jokes and robots. Safari translates their names but not their addresses, and Chrome has names only. */
const NOVELTY =
  /(?:^|speech\.synthesis\.voice\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|Jester|Junior|Kathy|(Pipe ?)?Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;
const ROBOTIC = /eloquence|^(Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/;
/** The three-letter codes that do not begin with the country's usual two. Others are cut short. */
const LONG_REGIONS: Record<string, string> = { prt: 'pt', mex: 'mx', aut: 'at' };
const FINE = /premium|enhanced|natural/i;

/** Chrome on Android writes `de_DE`, and Firefox there `deu-DE-f000` or `deu-DEU-default`. */
function partsOf(tag: string): string[] {
  const [language = '', ...rest] = tag.toLowerCase().split(/[-_]/);
  const region = rest.find((part) => /^[a-z]{2,3}$/.test(part)) ?? '';
  const short = /^[a-z]{2,3}$/.test(language) ? new Intl.Locale(language).language : language;
  return [short, LONG_REGIONS[region] ?? region.slice(0, 2)];
}

/**
 * The voices for a language, best first. Only those that claim to be on the device will do, since any
 * other would send the text to a server. `varieties` are tags such as `en-GB`, the likeliest first.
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
