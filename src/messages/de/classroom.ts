import type { classroom as english } from '../en/classroom.ts';

export const classroom: typeof english = {
  create: 'Neue Aufgabe',
  theme: 'Thema',
  hints: 'Tipps erlauben',
  gentle: 'Sanfte Figur: Luftballons, kein Galgen',
  assign: 'Anlegen und teilen',
  tooMany:
    'Eine Aufgabe darf bis zu 100 Wörter haben. Leg unter „Meine Themen“ eine kürzere Kopie an.',
  empty: 'Noch keine Aufgaben',
  emptyAdvice:
    'Teil ein Thema als Aufgabe. Jedes Kind spielt jedes Wort einmal und zeigt dir dann einen Code mit dem Ergebnis.',
  privacy:
    'Die Kinder melden ihre Ergebnisse selbst. Namen stehen nur in diesem Browser und in den Ergebnislinks.',
  results: (count) => (count === 1 ? '1 Ergebnis' : `${count} Ergebnisse`),
  all: 'Alle Aufgaben',
  share: 'Teilen',
  shareNote: 'Die Kinder scannen diesen Code oder öffnen den Link.',
  scan: 'Ergebnisse scannen',
  paste: 'Ergebnisse einfügen',
  pasteLabel: 'Füg Ergebnislinks ein. Anderer Text dazwischen stört nicht.',
  take: 'Übernehmen',
  noLinks: 'In diesem Text steht kein Ergebnislink.',
  aim: 'Halte die Codes der Kinder nacheinander vor die Kamera.',
  noCamera:
    'Die Kamera ist nicht verfügbar. Erlaube sie für diese Seite (das geht nur mit HTTPS) oder füg stattdessen die Links ein.',
  notResult: 'Dieser Code ist kein Ergebnis.',
  added: (name, title) => `${name}: zu „${title}“ hinzugefügt.`,
  again: (name) => `${name}: schon vorhanden.`,
  bad: (position, ending) => `Link ${position} (…${ending}) wurde ausgelassen.`,
  noResults: 'Noch keine Ergebnisse. Scanne sie oder füg sie ein, sobald die Kinder fertig sind.',
  caption:
    'Fehlversuche je Wort, die schwersten zuerst. ×\u00a0heißt verloren, *\u00a0heißt mit Tipp.',
  word: 'Wort',
  lostBy: 'Verloren',
  lost: 'verloren',
  hinted: 'mit Tipp',
  print: 'Drucken',
  exportCsv: 'Als CSV exportieren',
  hardest: 'Thema aus den schwersten Wörtern',
  hardestName: (name) => `${name}: schwerste Wörter`,

  progress: 'Wort',
  finish: 'Fertig',
  done: 'Fertig!',
  solved: (won, total) => `Du hast ${won} von ${total} gelöst.`,
  yourName: 'Dein Name',
  nameFirst: 'Trag deinen Namen ein, dann bekommst du den Code für deine Lehrkraft.',
  showCode: 'Zeig deiner Lehrkraft diesen Code oder schick ihr den Link.',
  nextPupil: 'Nächstes Kind',
  reallyNext: 'Hat die Lehrkraft dieses Ergebnis? Es verschwindet von diesem Tablet.',
  notYet: 'Noch nicht',
};
