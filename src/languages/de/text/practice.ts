import type { practice as english } from '../../en/text/practice.ts';
import { number, plural } from './counts.ts';

export const practice: typeof english = {
  intro:
    'Der Tipp ist die Frage. Was du nicht weißt, kommt bald wieder, und was du kannst, nach immer mehr Tagen.',
  standings: { due: 'Fällig', new: 'Neu', learning: 'In Arbeit', mastered: 'Gemeistert' },
  start: (count) => plural(count, { one: '# Wort üben', other: '# Wörter üben' }),
  resume: 'Weiter üben',
  finishFirst: 'Das angefangene Wort spielst du in jedem Fall zuerst zu Ende.',
  done: 'Nichts ist fällig',
  nextDue: (date) =>
    `Die nächsten Wörter sind am ${date} fällig. Probier so lange ein anderes Thema.`,
  left: 'Übrig',
  speak: 'Wort vorsprechen',
  look: 'Schau genau hin und buchstabiere es dann.',
  ready: 'Bereit',
  finish: 'Fertig',
  more: (count) => `und ${number(count)} weitere`,
};
