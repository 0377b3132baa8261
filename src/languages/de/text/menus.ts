import type { menus as english } from '../../en/text/menus.ts';
import { number, words } from './counts.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Klassisch', line: 'Knack deinen Punkterekord!' },
    journey: { name: 'Reise', line: 'Sammle Sterne und Hüte.' },
    daily: { name: 'Tagesrätsel', line: 'Fünf Wörter und was sie verbindet.' },
    practice: { name: 'Üben', line: 'Übe Lernwörter oder Vokabeln.' },
    together: { name: 'Gemeinsam', line: 'In Teams, gegen den Computer oder per Link.' },
    arcade: { name: 'Arcade', line: 'Vier Retro-Spiele.' },
    class: { name: 'Klasse', line: 'Gib deiner Klasse Aufgaben und sieh, wer Hilfe braucht.' },
    stats: { name: 'Statistik', line: 'Deine Erfolge und deine schwersten Wörter.' },
    hangMan: { name: 'HANG-MAN', line: 'Das Original vom ZX Spectrum, mit 13 Leben.' },
    wordWize: { name: 'WordWize', line: 'Hol mit drei Leben möglichst viele Punkte.' },
    munchie: { name: 'Munchie Man', line: 'Friss alle Punkte und weich dem Geist aus.' },
    wordMaze: { name: 'Word Maze', line: 'Errate das Wort, indem du Buchstaben frisst.' },
    themes: { name: 'Meine Themen', line: 'Eigene Wortlisten schreiben, importieren und teilen.' },
    settings: { name: 'Einstellungen', line: 'Sprache, Ton, Tastatur und Figur.' },
  },
  status: {
    wordWaits: 'Spiel läuft noch',
    done: 'Erledigt',
    due: (count) => `Heute ${words(count)}`,
  },
  roundWaits: 'Dein Spiel ist gespeichert. Du kannst später weiterspielen.',
  install: 'Installieren',
  installByHand: 'Zum Installieren tippe auf „Teilen“ und dann auf „Zum Home-Bildschirm“.',
  offline: {
    preparing: 'Das Spiel wird für die Offline-Nutzung vorbereitet …',
    games: 'Die Spiele funktionieren offline. Weitere Funktionen und Sprachen werden noch geladen.',
    saving:
      'Die Spiele funktionieren offline. Um Daten zu sparen, werden weitere Funktionen und Sprachen erst geladen, wenn du sie brauchst.',
    ready: 'Offline verfügbar.',
    failed:
      'Noch nicht offline verfügbar: Ein Download ist fehlgeschlagen. Das Spiel versucht es weiter.',
    unavailable:
      'Dieser Browser kann das Spiel nicht offline speichern. Dafür ist eine https-Adresse nötig.',
  },

  wordLanguage: 'Sprache der Wörter',
  learning:
    'Lernst du eine Sprache? Wähl sie aus, dann bekommst du Wörter mit Bildern und deutschen Tipps.',
  level: 'Schwierigkeit',
  levels: { any: 'Alle', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  themes: 'Themen',
  wholeFolder: 'Der ganze Ordner',
  ownThemes: 'Eigene Themen erstellen',
  words,
  solved: (count, total) => `${number(count)} von ${number(total)} gelöst`,
  widened: (levels) => `auch ${levels.toLowerCase()}`,
  finishFirst: 'Spiel erst dein Wort zu Ende. Deine Auswahl gilt ab dem nächsten Wort.',

  groups: { language: 'Sprache', game: 'Spiel', look: 'Aussehen', sound: 'Ton' },
  language: 'Menüsprache',
  little: 'Für die Kleinen',
  littleNote:
    'Für Kinder, die noch nicht lesen können. „Klassisch“ zeigt ein Bild, liest das Wort vor und hat nur zehn große Tasten.',
  figure: 'Galgen oder Luftballons',
  figures: { gallows: 'Galgen', balloons: 'Luftballons' },
  figureNote: 'Mit Luftballons gibt es keinen Galgen. Bei jedem Fehler platzt ein Ballon.',
  limit: 'Leben',
  fromNextWord: 'Gilt ab dem nächsten Wort.',
  withClock: 'Wörter gegen die Uhr erlauben',
  layout: 'Tastatur',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Buchstaben im Wort',
  cases: { capitals: 'Großbuchstaben', written: 'Groß und klein' },
  skin: 'Stil',
  skins: { modern: 'Modern', spectrum: 'ZX Spectrum' },
  alwaysBlack: 'Der Stil „ZX Spectrum“ ist immer schwarz.',
  scheme: 'Farben',
  schemes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
  soundOn: 'Töne abspielen',
  volume: 'Lautstärke',
  privacy:
    'Kein Konto, kein Tracking, keine Werbung. Alles, was du speicherst, bleibt auf diesem Gerät. Unter Android können vorgelesene Wörter an den Sprachdienst des Geräts gesendet werden.',
  licences: 'Lizenzen von Drittanbietern',
  source: 'Das Spiel auf GitHub',
  search: 'Suchen',
  searchExample: 'Thema, Kategorie oder Wort',
  topics: 'Kategorien',
  topicsIn: (theme) => `Kategorien in „${theme}“`,
  playedLast: 'Zuletzt gespielt',
  found: (count) =>
    count === 0
      ? 'Nichts gefunden. Versuch ein anderes Wort oder eine andere Sprache.'
      : `${number(count)} Treffer`,
  audiences: {
    beginners: 'Für den Einstieg',
    everyone: 'Für alle',
    experts: 'Für Wortprofis',
    retro: 'Das Original vom ZX Spectrum, mit einigen düsteren Wörtern',
  },
  textSize: 'Textgröße',
  textSizes: ['Normal', 'Groß', 'Maximal'],
  severalLanguages: 'Je nach Spiel verschieden',
};
