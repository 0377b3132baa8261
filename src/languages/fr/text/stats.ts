import type { stats as english } from '../../en/text/stats.ts';

export const stats: typeof english = {
  empty: 'Pas encore de statistiques',
  // TRANSLATE
  emptyAdvice:
    'Play a word, and your best runs, your stars and the words you have found will show here.',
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
  // TRANSLATE
  found: 'The words you have found',
  // TRANSLATE
  runs: 'Your best runs',
};
