import type { play as english } from '../../en/text/play.ts';
import { plural } from './counts.ts';

const times = (count: number): string => ['einmal', 'zweimal'][count - 1] ?? `${count}-mal`;

export const play: typeof english = {
  menu: 'Menü',
  menuWithUpdate: 'Menü, neue Version verfügbar',
  sound: 'Ton',
  close: 'Schließen',
  allThemes: 'Alle Themen',
  chooseTheme: 'Thema wählen',
  nextTheme: (name) => `Danach: ${name}`,
  streak: 'Serie',
  score: 'Punkte',
  points: (points) => `+${points} Punkte`,
  newBest: 'Neuer Rekord!',
  playAgain: 'Noch einmal',

  word: 'Das Wort',
  pictureOfWord: 'Ein Bild des Wortes',
  blank: 'Lücke',
  space: 'Leerzeichen',
  size: (letters, words) =>
    (words > 1 ? `${words} Wörter, ` : '') +
    plural(letters, { one: '# Buchstabe', other: '# Buchstaben' }),
  keyboard: 'Buchstaben',
  kana: 'Hier Romaji oder Kana eingeben',
  tile: { hit: 'im Wort', miss: 'nicht im Wort' },
  missesLeft: (count) => `Noch ${count} Leben`,
  picture: {
    gallows: (count, limit) => `Galgen, ${count} von ${limit} Teilen gezeichnet`,
    balloons: (count, limit) => `Luftballons, ${count} von ${limit} geplatzt`,
    candles: (count, limit) => `Kerzen, ${count} von ${limit} ausgepustet`,
    won: 'Die Vogelscheuche tanzt vor Freude',
  },

  helps: 'Hilfe',
  help: { hint: 'Tipp', solve: 'Lösen', 'give-up': 'Aufgeben' },
  solving: 'Füll die Lücken. Eine falsche Antwort kostet ein Leben.',
  cancel: 'Abbrechen',
  erase: 'Löschen',
  check: 'Prüfen',
  reallyGiveUp: (streak) => `Wenn du aufgibst, endet deine Serie von ${streak}.`,
  keepPlaying: 'Weiterspielen',

  won: 'Geschafft!',
  flawless: 'Perfekt!',
  closeCall: 'Puh, das war knapp!',
  lost: {
    letter: 'Keine Leben mehr',
    word: 'Das war das falsche Wort',
    vowel: 'Der Vokal hat dein letztes Leben gekostet',
    clock: 'Die Zeit ist um',
  },
  gaveUp: 'Du hast aufgegeben',
  withHint: 'mit Tipp',
  nextWord: 'Nächstes Wort',
  summary: 'Zum Ergebnis',

  said: {
    hit: (key, places) => `${key} kommt ${times(places)} vor.`,
    revealed: (key, places) => `Aufgedeckt: ${key}, ${times(places)}.`,
    miss: (key) => `${key} kommt nicht vor.`,
    repeat: (key) => `${key} hast du schon versucht.`,
    wrongWord: 'Das ist das falsche Wort.',
    charged: {
      vowel: 'Der Vokal kostet ein Leben.',
      clock: 'Die Zeit ist um. Das kostet ein Leben.',
      link: 'Das ist nicht das Lösungswort.',
    },
    answer: 'Das Wort ist',
    newWord: 'Neues Wort',
    dodged: 'Ausgewichen! Das Wort hat sich verwandelt.',
    linked: 'Das ist das Lösungswort!',
  },

  crashed: 'Hoppla, etwas ist schiefgelaufen',
  crashedAdvice: 'Was gespeichert ist, bleibt erhalten. Meist hilft es, neu zu laden.',
  notLoaded: 'Das ist noch nicht auf deinem Gerät',
  notLoadedAdvice: 'Prüf deine Verbindung und lade dann neu. Was gespeichert ist, bleibt erhalten.',
  unread: {
    themes: 'Deine Themen konnten nicht geladen werden. Vielleicht fehlen hier einige.',
    results: 'Die Ergebnisse konnten nicht geladen werden. Vielleicht fehlen hier einige.',
    progress: 'Dein Fortschritt konnte nicht geladen werden.',
  },
  unreadAdvice: 'Es wurde nichts gelöscht. Das Spiel versucht es weiter.',
  tryAgain: 'Erneut versuchen',
  wordsIn: (language) => `Wörter auf ${language}`,
  reload: 'Neu laden',
  backToGame: 'Zurück zum Spiel',
  letterForLife: 'Buchstabe für 1 Leben',
  hintsLeft: (count) => `noch ${count}`,
  worth: (points) => `Wert: ${points}`,
  perBlank: (points) => `+${points} pro Lücke`,
};
