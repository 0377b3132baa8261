import { plural } from './counts.ts';

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;

export const play = {
  menu: 'Menu',
  menuWithUpdate: 'Menu, new version ready',
  sound: 'Sound',
  close: 'Close',
  allThemes: 'All themes',
  chooseTheme: 'Choose a theme',
  nextTheme: (name: string): string => `Next: ${name}`,
  streak: 'Streak',
  score: 'Score',
  points: (points: number): string => `+${points} points`,
  newBest: 'New best score!',
  playAgain: 'Play again',

  word: 'The word',
  pictureOfWord: 'A picture of the word',
  blank: 'blank',
  space: 'space',
  size: (letters: number, words: number): string =>
    (words > 1 ? `${words} words, ` : '') +
    plural(letters, { one: '# letter', other: '# letters' }),
  keyboard: 'Letters',
  kana: 'Type romaji or kana here',
  tile: { hit: 'in the word', miss: 'not in the word' },
  missesLeft: (count: number): string =>
    plural(count, { one: '# life left', other: '# lives left' }),
  picture: {
    gallows: (count: number, limit: number): string => `Gallows, ${count} of ${limit} parts drawn`,
    balloons: (count: number, limit: number): string => `Balloons, ${count} of ${limit} popped`,
    candles: (count: number, limit: number): string => `Candles, ${count} of ${limit} blown out`,
    won: 'The scarecrow dances for joy',
  },

  helps: 'Help',
  help: { hint: 'Hint', solve: 'Solve', 'give-up': 'Give up' },
  solving: 'Fill in the blanks. A wrong answer costs a life.',
  cancel: 'Cancel',
  erase: 'Erase',
  check: 'Check',
  reallyGiveUp: (streak: number): string => `Giving up ends your streak of ${streak}.`,
  keepPlaying: 'Keep playing',

  won: 'You got it!',
  flawless: 'Perfect!',
  closeCall: 'Phew, just in time!',
  lost: {
    letter: 'No lives left',
    word: 'That was not the word',
    vowel: 'That vowel cost your last life',
    clock: 'Time ran out',
  },
  gaveUp: 'You gave up',
  withHint: 'with the hint',
  nextWord: 'Next word',
  summary: 'See how you did',

  said: {
    hit: (key: string, places: number): string => `${key} is in the word ${times(places)}.`,
    revealed: (key: string, places: number): string => `Revealed: ${key}, ${times(places)}.`,
    miss: (key: string): string => `${key} is not in the word.`,
    repeat: (key: string): string => `You have already tried ${key}.`,
    wrongWord: 'That is not the word.',
    charged: {
      vowel: 'The vowel costs a life.',
      clock: 'Time is up. That costs a life.',
      link: 'That is not the link.',
    },
    answer: 'The word is',
    newWord: 'New word',
    dodged: 'It dodged! The word has changed.',
    linked: 'That is the link!',
  },

  crashed: 'Oops, something went wrong',
  crashedAdvice: 'What you have saved is safe. Reloading usually helps.',
  notLoaded: 'This is not on your device yet',
  notLoadedAdvice: 'Check your connection, then reload. What you have saved is safe.',
  unread: {
    themes: 'Your themes could not be loaded, so some may be missing here.',
    results: 'The results could not be loaded, so some may be missing here.',
    progress: 'Your progress could not be loaded.',
  },
  unreadAdvice: 'Nothing has been deleted. The game will keep trying.',
  tryAgain: 'Try again',
  wordsIn: (language: string): string => `Words in ${language}`,
  reload: 'Reload',
  backToGame: 'Back to the game',
  letterForLife: 'a letter, costs a life',
  hintsLeft: (count: number): string => `${count} left`,
  worth: (points: number): string => `Worth ${points}`,
  perBlank: (points: number): string => `+${points} for each blank`,
};
