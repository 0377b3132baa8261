/**
 * Puts a stand-in for the device's speech in place, and returns what it has said. It also runs in a
 * page, so it uses nothing from outside. A voice with `fails` gives that error, or none if `silent`.
 */
export function standInVoice({
  voices = [{ lang: 'en-GB' }, { lang: 'de-DE' }],
  locked = false,
} = {}) {
  const said = [];
  const listed = voices.map((voice) => ({
    name: voice.lang,
    voiceURI: voice.name ?? voice.lang,
    localService: true,
    default: false,
    ...voice,
  }));
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => listed,
    cancel() {},
    speak({ text, voice, onstart, onerror }) {
      // As on iOS.
      if (globalThis.event?.type === 'click') locked = false;
      if (locked || !text || voice.fails === 'silent') return;
      if (voice.fails) return onerror({ error: voice.fails });
      said.push(`${voice.name}: ${text}`);
      onstart();
    },
  });
  Object.defineProperty(globalThis, 'speechSynthesis', { value: speech, configurable: true });
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  return (globalThis.said = said);
}
