import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

export const daily: typeof english = {
  days: 'Jours précédents',
  daysNote:
    'Les jours réussis affichent ton nombre d’erreurs. Tu as manqué un jour\u00a0? Tu peux le rattraper. Il compte dans tes jours d’affilée.',
  inARow: (days) => plural(days, { one: 'Jour', other: 'Jours' }),
  today: 'Jouer l’énigme du jour',
  yesterday: 'Finir l’énigme d’hier',
  playOn: 'Mode Classique',
  you: 'Toi',
  computer: 'Ordi',
  comparison: {
    player: 'Tu as battu l’ordi\u00a0!',
    computer: 'Cette fois, l’ordi a gagné.',
    nobody: 'Égalité avec l’ordi.',
  },
  nextIn: (hours, minutes) =>
    `Prochaine énigme dans ${hours > 0 ? `${hours}\u00a0h ` : ''}${minutes}\u00a0min`,
  statuses: {
    new: 'à jouer',
    playing: 'en cours',
    won: 'énigme résolue',
    lost: 'énigme non résolue',
  },
  thisWeek: (mine, computers) => `Cette semaine\u00a0: toi ${mine}, ordi ${computers}.`,
  inAll: (mine, computers) => `Total\u00a0: ${mine} à ${computers}.`,
  winner: {
    player: 'J’ai battu l’ordi\u00a0!',
    computer: 'L’ordi a gagné contre moi.',
    nobody: 'Égalité avec l’ordi.',
  },
  notYet: (date) => `Trop tôt pour l’énigme du ${date}. Voici celle d’aujourd’hui.`,
  otherLanguage: (language) => `Cette énigme compte dans tes jours d’affilée en ${language}.`,
  share: 'Partager',
  shareTitle: 'Ton résultat (ne révèle aucun mot)',
  copy: 'Copier',
  send: 'Envoyer',
  menu: { new: 'À jouer', playing: 'En cours', won: 'Résolue', lost: 'À demain\u00a0!' },
  howTo: 'Trouve les cinq mots et devine leur point commun.',
  link: 'Le point commun',
  words: 'Les mots déjà trouvés',
  name: 'Point commun\u00a0?',
  nameTerms:
    'Écris le mot qui manque. Si c’est juste, tu récupères jusqu’à deux vies perdues. Si c’est faux, tu perds une vie.',
  wrongNames: (names) => `Ce n’est pas le point commun\u00a0: ${names}.`,
  wordOf: (place, count) => `Mot ${place} sur ${count}`,
  spellLink: 'Trouver le point commun',
  missesTitle: 'Erreurs',
  misses: (count) => plural(count, { one: '# erreur', other: '# erreurs' }),
  result: (won, misses) =>
    won
      ? `Résolue ${misses ? plural(misses, { one: 'avec # erreur', other: 'avec # erreurs' }) : 'sans erreur'}`
      : 'Non résolue',
  namedAt: (place) => `Point commun trouvé au mot ${place}.`,
  streak: (days) => plural(days, { one: '# jour d’affilée.', other: '# jours d’affilée.' }),
};
