import type { listEnd as english } from '../../en/text/list-end.ts';
import { number, plural, words } from './counts.ts';

export const listEnd: typeof english = {
  progress: 'Parola',
  over: 'Era l’ultima parola',
  allSolved: 'Hai risolto tutte le parole!',
  solved: (count, total) => `Hai risolto ${words(count)} su ${number(total)}.`,
  missed: 'Parole non risolte',
  more: (count) => plural(count, { one: 'e un’altra', other: 'e altre #' }),
  finish: 'Fine',
  missedAgain: 'Riprova le parole non risolte',
  allAgain: 'Ricomincia',
  notGraded: 'Ripasso, senza voto',
  gradeUnsent:
    'Il tuo voto non è ancora arrivato alla piattaforma della scuola. Tieni aperta questa pagina: il gioco continua a provare.',
};
