import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Observe un nouveau mot, devine-le, puis écris-le. Les mots bien écrits reviennent de moins en moins souvent.',
  standings: { due: 'À revoir', new: 'Nouveaux', learning: 'En cours', mastered: 'Acquis' },
  start: (count) => `Réviser ${words(count)}`,
  resume: 'Reprendre',
  finishFirst: 'Dans tous les cas, tu finis d’abord le mot en cours.',
  done: 'Rien à revoir',
  nextDue: (date) => `Prochains mots à revoir le ${date}. D’ici là, essaie un autre thème.`,
  left: 'Reste',
  look: 'Un nouveau mot. Observe-le bien.',
  finish: 'Finir',
  more: (count) => plural(count, { one: 'et # autre', other: 'et # autres' }),
};
