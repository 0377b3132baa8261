import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Pas encore de statistiques',
  emptyAdvice:
    'Joue un mot pour voir ici tes meilleures parties, tes étoiles et les mots que tu as trouvés.',
  games: 'Mots joués',
  wins: 'Trouvés',
  streak: 'Série en Classique',
  longest: 'Meilleure série',
  chart: 'Erreurs par mot',
  misses: 'Erreurs',
  rounds: 'Mots',
  lost: 'Non trouvés',
  hardest: 'Tes mots difficiles',
  practise: 'Réviser ces mots',
  gone: 'Ces mots ne figurent plus dans aucun thème de cet appareil.',
  found: 'Les mots que tu as trouvés',
  runs: 'Tes meilleures parties',
};
