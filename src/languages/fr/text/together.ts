import type { together as english } from '../../en/text/together.ts';
import { plural } from './counts.ts';

export const together: typeof english = {
  start: 'Commencer',
  startNew: 'Nouvelle partie',
  resume: 'Reprendre',
  earlier: 'Parties récentes',
  finished: 'Terminée',
  deck: {
    themeGone: 'Ce thème a été supprimé. Ce mot vient donc de l’ensemble des thèmes.',
    repeats: 'Tous les mots de ce thème ont été joués. Certains vont donc revenir.',
  },
  who: 'Qui joue\u00a0?',
  // TRANSLATE
  rules:
    'Score a point each time your letter appears, and guess again. A miss or your third hit ends your turn. Finish the word for three extra points.',
  colours: ['Rouge', 'Bleu', 'Vert', 'Jaune', 'Violet', 'Orange'],
  computer: 'Ordi',
  people: 'Joueurs',
  strengths: { weak: 'Ordi (facile)', medium: 'Ordi (moyen)', strong: 'Ordi (difficile)' },
  nameOf: (number) => `Nom de l’équipe ${number}`,
  playedBy: (number) => `Qui joue pour l’équipe ${number}`,
  add: 'Ajouter une équipe',
  remove: (name) => `Retirer ${name}`,
  source: 'Origine des mots',
  sources: { theme: 'Thème', sides: 'Équipes', host: 'Prof' },
  words: 'Mots',
  evened: (count) => `Il y aura ${count} mots, pour que chaque équipe en choisisse le même nombre.`,
  clock: 'Temps par tour',
  noClock: 'Illimité',
  seconds: (count) => `${count}\u00a0s`,

  progress: (number, all) => `${number} sur ${all}`,
  decidingWord: 'Mot décisif',
  scores: 'Scores',
  turnOf: (name) => `À qui le tour\u00a0? ${name}.`,
  gotIt: (name) => `Bravo, ${name}\u00a0!`,
  nobody: 'Personne n’a trouvé.',
  setterScores: (name) => `Pas trouvé\u00a0! 5 points pour ${name}.`,
  news: { tick: 'Temps écoulé.', skip: 'Tour passé.', undo: 'Coup annulé.' },
  toGuess: 'À toi',
  setter: 'Choisit',
  thoughts: ['Hum…', 'Voyons…', 'Oh oh…', 'Gloups\u00a0!'],
  setFor: (name) =>
    `${name}\u00a0: c’est le moment d’écrire un mot. Les autres, ne regardez pas\u00a0!`,
  hostSets: 'Écris un mot pour les équipes',
  wordOf: (name) => `Choisi par ${name}`,
  hostsWord: 'Mot secret',
  skip: 'Passer ce tour',
  correct: 'Équipes et scores',
  less: (name) => `Un point de moins pour ${name}`,
  more: (name) => `Un point de plus pour ${name}`,
  withdraw: 'Passer ce mot (aucun point)',
  toSetup: 'Retour aux options',

  toPodium: 'Voir les résultats',
  wins: (name) => `Victoire\u00a0: ${name}`,
  shared: (names) => `Égalité\u00a0: ${names}`,
  place: (place) => (place === 1 ? '1er' : `${place}e`),
  decide: 'Jouer un mot décisif',
  rematch: 'Revanche',

  post: 'Jouer à distance',
  postLine:
    'Envoie un mot à quelqu’un avec un lien. Cette personne le devine, puis t’envoie un mot à son tour.',
  rallies: 'Tes parties',
  newRally: 'Lancer une partie',
  yourName: 'Ton prénom',
  theirName: 'Prénom de ton adversaire',
  you: 'Toi',
  friend: 'Adversaire',
  tally: (name, mine, theirs) => `Toi ${mine}, ${name} ${theirs}`,
  yourTurn: 'À ton tour',
  theirTurn: 'En attente d’une réponse',
  makeLink: 'Créer le lien',
  wordFor: (name) => `Choisis un mot pour ${name}`,
  setNext: 'Choisir le mot suivant',
  sendTo: (name) => `Ton lien pour ${name} est prêt`,
  send: 'Envoyer',
  changeWord: 'Modifier le mot ou l’indice',
  thenWait: 'Tu recevras un lien en réponse. Ouvre-le pour continuer.',
  message: (name) =>
    name
      ? `Un mot choisi pour toi par ${name} sur Hangman\u00a0:`
      : 'Un mot pour toi sur Hangman\u00a0:',
  replayOf: (name) => `Ton mot, joué par ${name}`,
  theyWon: (name, misses) =>
    `${name}\u00a0: trouvé ${misses ? plural(misses, { one: 'avec # erreur', other: 'avec # erreurs' }) : 'sans erreur'}.`,
  theyLost: (name) => `${name}\u00a0: raté. Un point pour toi\u00a0!`,
  theyHinted: 'L’indice a été utilisé.',
  welcome: 'Devine ce mot, puis envoie un mot à ton tour. Chaque mot vaut un point.',
  remarks: {
    corrected: 'Le mot ou son indice a été corrigé.',
    outdated: 'C’est un ancien lien. Tu vas jouer avec le mot corrigé.',
    rival:
      'Ton lien a reçu deux réponses différentes. C’est celle que tu as ouverte en premier qui compte.',
    separate: 'Ton lien a déjà reçu une réponse. Cette nouvelle réponse lance une autre partie.',
    changed:
      'Ce lien contient un autre mot, mais tu as déjà commencé le premier. Termine le mot commencé.',
    own: 'C’est ton propre lien. C’est à ton adversaire de l’ouvrir.',
    old: 'Tu as déjà utilisé ce lien. Voici où en est la partie.',
  },
};
