import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Rien à compter pour l’instant',
  emptyAdvice: 'Termine une partie pour voir ici tes victoires, tes séries et tes mots difficiles.',
  games: 'Parties',
  wins: 'Gagnées',
  streak: 'Série en cours',
  longest: 'Série record',
  chart: 'Erreurs par partie',
  misses: 'Erreurs',
  rounds: 'Parties',
  lost: 'Perdu',
  byTheme: 'Par thème',
  theme: 'Thème',
  hardest: 'Tes mots difficiles',
  word: 'Mot',
  noneHard: 'Aucun mot ne t’a vraiment résisté jusqu’ici.',
  practise: 'Les réviser',
  gone: 'Ces mots ne figurent plus dans aucun thème de cet appareil.',
};
