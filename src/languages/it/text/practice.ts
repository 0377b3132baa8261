import type { practice as english } from '../../en/text/practice.ts';
import { plural, words } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Guarda una parola nuova, indovinala e poi scrivila. Quelle che scrivi bene tornano a intervalli sempre più lunghi.',
  standings: { due: 'Per oggi', new: 'Nuove', learning: 'In corso', mastered: 'Imparate' },
  start: (count) => `Ripassa ${words(count)}`,
  resume: 'Continua il ripasso',
  finishFirst: 'In ogni caso, prima finisci la parola iniziata.',
  done: 'Niente da ripassare',
  nextDue: (date) => `Prossimo ripasso: ${date}. Intanto prova un altro tema.`,
  left: 'Rimaste',
  look: 'Una parola nuova. Guardala bene.',
  finish: 'Fine',
  more: (count) => plural(count, { one: 'e un’altra', other: 'e altre #' }),
};
