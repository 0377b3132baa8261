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
  missesLeft: (count) => plural(count, { one: '# vie restante', other: '# vies restantes' }),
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
  help: { hint: 'Indice', solve: 'Répondre', 'give-up': 'Abandonner' },
  solving: 'Complète le mot. Une mauvaise réponse coûte une vie.',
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
    letter: 'Tu n’as plus de vies',
    word: 'Ce n’était pas le bon mot',
    vowel: 'Cette voyelle t’a coûté ta dernière vie',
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
    charged: {
      vowel: 'La voyelle coûte une vie.',
      clock: 'Temps écoulé\u00a0: tu perds une vie.',
      link: 'Ce n’est pas le point commun.',
    },
    answer: 'Le mot est',
    newWord: 'Nouveau mot',
    dodged: 'Esquivé\u00a0! Le mot a changé.',
    linked: 'C’est bien le point commun\u00a0!',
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
  letterForLife: '1 lettre contre 1 vie',
  hintsLeft: (count) => `reste ${count}`,
  worth: (points) => `Vaut ${points}`,
  perBlank: (points) => `+${points} par case vide`,
};
