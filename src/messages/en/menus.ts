export const menus = {
  screens: {
    classic: { name: 'Classic', line: 'Guess word after word and build a streak.' },
    settings: { name: 'Settings', line: 'Language, sound, keyboard and figure.' },
  },
  roundWaits: 'Your word waits for you, just as you left it.',
  install: 'Install',
  installLine: 'Put the game on this device. It works offline.',
  installByHand: 'In Safari, tap Share and then “Add to Home Screen”.',

  wordLanguage: 'Language of the words',
  level: 'Difficulty',
  levels: { any: 'Any', easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  themes: 'Themes',
  words: (count: number): string =>
    count === 1 ? '1 word' : `${count.toLocaleString('en')} words`,
  solved: (count: number, total: number): string =>
    `${count.toLocaleString('en')} of ${total.toLocaleString('en')} solved`,
  widened: (levels: string): string => `also ${levels.toLowerCase()}`,
  finishFirst: 'You finish the word you have begun. Your choice starts with the next one.',

  groups: { language: 'Language', game: 'Game', look: 'Look', sound: 'Sound' },
  language: 'Language of the game',
  figure: 'Figure',
  figures: { gallows: 'Gallows', balloons: 'Balloons' },
  figureNote: 'Balloons is the gentle figure, with no gallows.',
  limit: 'Misses',
  fromNextWord: 'Applies from the next word.',
  layout: 'Keyboard',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Letters in the word',
  cases: { capitals: 'Capitals', written: 'As written' },
  scheme: 'Colours',
  schemes: { system: 'System', light: 'Light', dark: 'Dark' },
  soundOn: 'Play sounds',
  volume: 'Volume',
  privacy: 'No account, no tracking, no ads. Everything stays on this device.',
  licences: 'Third-party licences',
};
