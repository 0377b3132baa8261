import type { practice as english } from '../../en/text/practice.ts';
import { number, plural } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Ein neues Wort siehst du an, rätst es und schreibst es dann. Was du richtig schreibst, kommt nach immer mehr Tagen wieder.',
  standings: { due: 'Fällig', new: 'Neu', learning: 'In Arbeit', mastered: 'Gemeistert' },
  start: (count) => plural(count, { one: '# Wort üben', other: '# Wörter üben' }),
  resume: 'Weiter üben',
  finishFirst: 'Das angefangene Wort spielst du in jedem Fall zuerst zu Ende.',
  done: 'Nichts ist fällig',
  nextDue: (date) =>
    `Die nächsten Wörter sind am ${date} fällig. Probier so lange ein anderes Thema.`,
  left: 'Übrig',
  look: 'Ein neues Wort. Sieh es dir genau an.',
  finish: 'Fertig',
  more: (count) => `und ${number(count)} weitere`,
};
