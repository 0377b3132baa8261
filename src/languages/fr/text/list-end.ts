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
  // TRANSLATE
  gradeUnsent:
    'Your grade has not reached your school’s platform yet. Keep this page open, and the game will keep trying.',
};
