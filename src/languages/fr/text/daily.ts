import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

export const daily: typeof english = {
  days: 'Jours passés',
  daysNote: 'Un jour rattrapé compte pour ta série.',
  today: 'Mot du jour',
  yesterday: 'Finir celui d’hier',
  playOn: 'Mode Classique',
  guesses: 'Les essais dans l’ordre',
  you: 'Toi',
  computer: 'Ordi',
  comparison: {
    ahead: 'Tu as battu l’ordi\u00a0!',
    level: 'Égalité avec l’ordi.',
    behind: 'Bien joué\u00a0! L’ordi a eu plus de chance.',
    'both-lost': 'Pas facile\u00a0: l’ordi a perdu aussi.',
    'computer-only': 'L’ordi avait la liste des mots, lui.',
  },
  nextIn: (hours, minutes) =>
    `Prochain mot dans ${hours > 0 ? `${hours}\u00a0h ` : ''}${minutes}\u00a0min`,
  statuses: { playing: 'à jouer', begun: 'commencé', won: 'gagné', lost: 'perdu' },
  share: 'Partager',
  shareTitle: 'Ton résultat, sans le mot',
  copy: 'Copier',
  send: 'Envoyer',
  summary: (won, misses) =>
    `${won ? 'Trouvé' : 'Pas trouvé'}, ${plural(misses, { one: '# erreur', other: '# erreurs' })} sur 6`,
};
