const available = (): boolean => typeof speechSynthesis !== 'undefined';

/** Only a voice on the device will do, since any other would send the word to a server. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const base = (tag: string) => tag.toLowerCase().split(/[-_]/)[0];
  const voices = available() ? speechSynthesis.getVoices() : [];
  return voices.find((voice) => voice.localService && base(voice.lang) === base(language));
}

export function canSpeak(language: string): boolean {
  return voiceFor(language) !== undefined;
}

/** Voices turn up some time after the page. */
export function watchVoices(changed: () => void): () => void {
  if (!available()) return () => {};
  speechSynthesis.addEventListener('voiceschanged', changed);
  return () => speechSynthesis.removeEventListener('voiceschanged', changed);
}

export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.85 }),
  );
}
