import type { play as english } from '../../en/text/play.ts';
import { plural } from './counts.ts';

const times = (count: number): string => `${['une', 'deux'][count - 1] ?? count} fois`;

export const play: typeof english = {
  menu: 'Menu',
  menuWithUpdate: 'Menu, mise à jour prête',
  sound: 'Son',
  close: 'Fermer',
  allThemes: 'Tous les thèmes',
  chooseTheme: 'Choisir un thème',
  nextTheme: (name) => `Ensuite\u00a0: ${name}`,
  streak: 'Série',
  score: 'Score',
  points: (points) => `+${points}\u00a0points`,
  newBest: 'Nouveau record\u00a0!',
  playAgain: 'Rejouer',

  word: 'Le mot',
  pictureOfWord: 'Une image du mot',
  blank: 'vide',
  space: 'espace',
  size: (letters, words) =>
    (words > 1 ? `${words} mots, ` : '') + plural(letters, { one: '# lettre', other: '# lettres' }),
  keyboard: 'Lettres',
  kana: 'Écris ici en romaji ou en kana',
  tile: { hit: 'dans le mot', miss: 'pas dans le mot' },
  // TRANSLATE
  missesLeft: (count: number): string =>
    plural(count, { one: '# life left', other: '# lives left' }),
  picture: {
    gallows: (count, limit) =>
      `Potence, ${plural(count, { one: '# trait', other: '# traits' })} sur ${limit}`,
    balloons: (count, limit) =>
      `${plural(count, { one: '# ballon éclaté', other: '# ballons éclatés' })} sur ${limit}`,
    candles: (count, limit) =>
      `${plural(count, { one: '# bougie soufflée', other: '# bougies soufflées' })} sur ${limit}`,
    won: 'L’épouvantail danse de joie',
  },

  helps: 'Aide',
  // TRANSLATE
  help: { hint: 'Hint', solve: 'Solve', 'give-up': 'Give up' },
  // TRANSLATE
  solving: 'Fill in the blanks. A wrong answer costs a life.',
  cancel: 'Annuler',
  erase: 'Effacer',
  check: 'Valider',
  reallyGiveUp: (streak) =>
    `Si tu abandonnes, tu perds ta série de ${plural(streak, { one: '# mot', other: '# mots' })}.`,
  keepPlaying: 'Continuer',

  won: 'Gagné\u00a0!',
  flawless: 'Sans faute\u00a0!',
  closeCall: 'Ouf, juste à temps\u00a0!',
  lost: {
    // TRANSLATE
    letter: 'No lives left',
    word: 'Ce n’était pas le bon mot',
    // TRANSLATE
    vowel: 'That vowel cost your last life',
    clock: 'Le temps est écoulé',
  },
  gaveUp: 'Tu as abandonné',
  withHint: 'avec l’indice',
  nextWord: 'Mot suivant',
  summary: 'Voir ton résultat',

  said: {
    hit: (key, places) => `${key} est ${times(places)} dans le mot.`,
    revealed: (key, places) => `Lettre donnée\u00a0: ${key}, ${times(places)}.`,
    miss: (key) => `${key} n’est pas dans le mot.`,
    repeat: (key) => `Tu as déjà essayé ${key}.`,
    wrongWord: 'Ce n’est pas le bon mot.',
    // TRANSLATE
    charged: {
      vowel: 'The vowel costs a life.',
      clock: 'Time is up. That costs a life.',
      link: 'That is not the link.',
    },
    answer: 'Le mot est',
    newWord: 'Nouveau mot',
    // TRANSLATE
    dodged: 'It dodged! The word has changed.',
    // TRANSLATE
    linked: 'That is the link!',
  },

  crashed: 'Oups, il y a eu un problème',
  crashedAdvice: 'Tes données ne sont pas perdues. En général, il suffit de recharger la page.',
  notLoaded: 'Cette partie du jeu n’est pas encore sur ton appareil',
  notLoadedAdvice: 'Vérifie ta connexion, puis recharge la page. Tes données ne sont pas perdues.',
  unread: {
    themes: 'Impossible de charger tes thèmes. Il en manque peut-être ici.',
    results: 'Impossible de charger les résultats. Il en manque peut-être ici.',
    progress: 'Impossible de charger ta progression.',
  },
  unreadAdvice: 'Rien n’a été supprimé. Le jeu va réessayer.',
  tryAgain: 'Réessayer',
  wordsIn: (language) => `Mots en ${language}`,
  reload: 'Recharger',
  backToGame: 'Revenir au jeu',
  // TRANSLATE
  // TRANSLATE
  letterForLife: 'a letter, costs a life',
  // TRANSLATE
  hintsLeft: (count: number): string => `${count} left`,
  // TRANSLATE
  // TRANSLATE
  worth: (points: number): string => `Worth ${points}`,
  // TRANSLATE
  perBlank: (points: number): string => `+${points} for each blank`,
};
