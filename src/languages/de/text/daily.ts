import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

export const daily: typeof english = {
  days: 'Frühere Tage',
  daysNote:
    'Bei gelösten Tagen siehst du die Zahl der Fehler. Verpasste Tage kannst du nachholen. Sie zählen für deine Tage in Folge.',
  inARow: (days) => plural(days, { one: 'Tag', other: 'Tage' }),
  today: 'Zum Rätsel von heute',
  yesterday: 'Rätsel von gestern beenden',
  playOn: 'Klassisch spielen',
  you: 'Du',
  computer: 'Computer',
  comparison: {
    player: 'Du hast den Computer geschlagen!',
    computer: 'Diesmal gewinnt der Computer.',
    nobody: 'Unentschieden gegen den Computer.',
  },
  nextIn: (hours, minutes) =>
    `Nächstes Rätsel in ${hours > 0 ? `${hours} Std. ` : ''}${minutes} Min.`,
  statuses: { new: 'nicht gespielt', playing: 'begonnen', won: 'gelöst', lost: 'nicht gelöst' },
  thisWeek: (mine, computers) => `Diese Woche: du ${mine}, Computer ${computers}.`,
  inAll: (mine, computers) => `Gesamt: ${mine} zu ${computers}.`,
  winner: {
    player: 'Ich habe den Computer geschlagen!',
    computer: 'Der Computer hat mich geschlagen.',
    nobody: 'Unentschieden gegen den Computer.',
  },
  notYet: (date) => `Das Rätsel für ${date} kommt noch. Hier ist das von heute.`,
  otherLanguage: (language) => `Dieses Rätsel zählt für deine Tage in Folge auf ${language}.`,
  share: 'Teilen',
  shareTitle: 'Dein Ergebnis (verrät kein Wort)',
  copy: 'Kopieren',
  send: 'Senden',
  menu: { new: 'Noch offen', playing: 'Begonnen', won: 'Heute gelöst', lost: 'Heute beendet' },
  howTo: 'Errate fünf Wörter und das Lösungswort, das sie verbindet.',
  link: 'Das Lösungswort',
  words: 'Die bisherigen Wörter',
  name: 'Lösungswort?',
  nameTerms:
    'Gib das fehlende Wort ein. Ist es richtig, bekommst du bis zu zwei verlorene Leben zurück. Ist es falsch, kostet das ein Leben.',
  wrongNames: (names) => `Nicht das Lösungswort: ${names}.`,
  wordOf: (place, count) => `Wort ${place} von ${count}`,
  spellLink: 'Zum Lösungswort',
  missesTitle: 'Fehler',
  misses: (count) => `${count} Fehler`,
  result: (won, misses) =>
    won
      ? `${misses ? plural(misses, { one: 'Mit # Fehler', other: 'Mit # Fehlern' }) : 'Ohne Fehler'} gelöst`
      : 'Nicht gelöst',
  namedAt: (place) => `Lösungswort bei Wort ${place} erraten.`,
  streak: (days) => plural(days, { one: '# Tag in Folge.', other: '# Tage in Folge.' }),
};
