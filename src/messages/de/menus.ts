import type { menus as english } from '../en/menus.ts';

export const menus: typeof english = {
  screens: {
    classic: { name: 'Klassisch', line: 'Rate Wort um Wort und bau eine Serie auf.' },
    themes: { name: 'Meine Themen', line: 'Eigene Wortlisten schreiben, importieren und teilen.' },
    settings: { name: 'Einstellungen', line: 'Sprache, Ton, Tastatur und Figur.' },
  },
  roundWaits: 'Dein Wort wartet auf dich, so wie du es verlassen hast.',
  install: 'Installieren',
  installLine: 'Hol das Spiel auf dieses Gerät. Es läuft auch offline.',
  installByHand: 'Tippe in Safari auf „Teilen“ und dann auf „Zum Home-Bildschirm“.',

  wordLanguage: 'Sprache der Wörter',
  level: 'Schwierigkeit',
  levels: { any: 'Alle', easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  themes: 'Themen',
  ownThemes: 'Eigene Themen anlegen',
  words: (count) => (count === 1 ? '1 Wort' : `${count.toLocaleString('de')} Wörter`),
  solved: (count, total) =>
    `${count.toLocaleString('de')} von ${total.toLocaleString('de')} gelöst`,
  widened: (levels) => `auch ${levels.toLowerCase()}`,
  finishFirst: 'Das angefangene Wort spielst du zu Ende. Deine Wahl gilt ab dem nächsten.',

  groups: { language: 'Sprache', game: 'Spiel', look: 'Aussehen', sound: 'Ton' },
  language: 'Sprache des Spiels',
  figure: 'Figur',
  figures: { gallows: 'Galgen', balloons: 'Luftballons' },
  figureNote: 'Luftballons sind die sanfte Figur, ganz ohne Galgen.',
  limit: 'Fehlversuche',
  fromNextWord: 'Gilt ab dem nächsten Wort.',
  layout: 'Tastatur',
  layouts: { qwertz: 'QWERTZ', qwerty: 'QWERTY', azerty: 'AZERTY', abc: 'A–Z' },
  letterCase: 'Buchstaben im Wort',
  cases: { capitals: 'Großbuchstaben', written: 'Wie geschrieben' },
  scheme: 'Farben',
  schemes: { system: 'System', light: 'Hell', dark: 'Dunkel' },
  soundOn: 'Töne abspielen',
  volume: 'Lautstärke',
  privacy: 'Kein Konto, kein Tracking, keine Werbung. Alles bleibt auf diesem Gerät.',
  licences: 'Lizenzen Dritter',
};
