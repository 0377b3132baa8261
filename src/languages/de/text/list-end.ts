import type { listEnd as english } from '../../en/text/list-end.ts';
import { number, plural } from './counts.ts';

export const listEnd: typeof english = {
  progress: 'Wort',
  over: 'Das war das letzte Wort',
  allSolved: 'Alle Wörter gelöst!',
  solved: (count, total) =>
    `Du hast ${number(count)} von ${plural(total, { one: '# Wort', other: '# Wörtern' })} gelöst.`,
  missed: 'Nicht gelöste Wörter',
  more: (count) => `und ${number(count)} weitere`,
  finish: 'Fertig',
  missedAgain: 'Nicht gelöste Wörter wiederholen',
  allAgain: 'Von vorn',
  notGraded: 'Übung ohne Bewertung',
  gradeUnsent:
    'Deine Bewertung ist noch nicht bei der Lernplattform deiner Schule angekommen. Lass diese Seite offen, das Spiel versucht es weiter.',
};
