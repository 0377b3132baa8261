import type { listEnd as english } from '../../en/text/list-end.ts';
import { number, plural, words } from './counts.ts';

export const listEnd: typeof english = {
  progress: 'Mot',
  over: 'C’était le dernier mot',
  allSolved: 'Tu as tout trouvé\u00a0!',
  solved: (count, total) => `Tu as trouvé ${words(count)} sur ${number(total)}.`,
  missed: 'Mots manqués',
  more: (count) => plural(count, { one: 'et # autre', other: 'et # autres' }),
  finish: 'Terminer',
  missedAgain: 'Rejouer les mots manqués',
  allAgain: 'Recommencer',
  notGraded: 'Entraînement non noté',
  gradeUnsent:
    'Ta note n’est pas encore arrivée sur la plateforme de ton école. Garde cette page ouverte, le jeu va réessayer.',
};
