import type { sharing as english } from '../../en/text/sharing.ts';
import { plural, words } from './counts.ts';

export const sharing: typeof english = {
  title: (name) => `„${name}“ teilen`,
  link: 'Link',
  copy: 'Link kopieren',
  copied: 'Kopiert.',
  notCopied:
    'Das Kopieren hat nicht geklappt. Der Text ist markiert, du kannst ihn selbst kopieren.',
  fullScreen: 'Vollbild',
  code: 'QR-Code des Links',
  opensAs: (type) => `Mit diesem Link oder QR-Code können alle spielen. Spielart: ${type}.`,
  forResults: 'So siehst du die Ergebnisse deiner Klasse:',
  embed: 'In eine Webseite einbetten',
  embedCode: 'Code zum Einbetten',
  copyEmbed: 'Code kopieren',
  ownChoice: 'Freie Wahl',
  play: 'Spielart',
  plays: { guess: 'Raten', write: 'Schreiben', little: 'Für die Kleinen' },
  withoutPicture: (count) =>
    plural(count, {
      one: 'Ein Wort hat kein Bild, die Kleinen hören es also nur. Unter „Bearbeiten“ kannst du Bilder hinzufügen.',
      other:
        '# Wörter haben kein Bild, die Kleinen hören sie also nur. Unter „Bearbeiten“ kannst du Bilder hinzufügen.',
    }),
  capitals: 'Groß- und Kleinschreibung beachten',
  sound: 'Ton',
  sounds: { on: 'An', off: 'Stumm' },
  withHints: 'Tipps, Sätze und Bilder mitschicken',
  private: 'Die Wörter werden im Link gespeichert, nicht auf einem Server.',
  leftOut: (count) =>
    plural(count, {
      one: 'Eine Zeile mit einem Problem wird ausgelassen.',
      other: '# Zeilen mit einem Problem werden ausgelassen.',
    }),
  tooLongForCode:
    'Das ist zu lang für einen QR-Code. Verschick stattdessen den Link oder teil die Liste auf.',
  codeHolds: (count) => `In einen QR-Code passen die ersten ${count} dieser Wörter.`,
  tryWithoutHints: 'Ohne Tipps teilen',
  tooLongForLink:
    'Diese Liste ist zu lang für einen Link. Exportiere sie als Themendatei und verschick die Datei.',
  longLink: 'Manche Messenger schneiden so lange Links ab. Exportiere lieber eine Themendatei.',
  dense:
    'Dieser QR-Code ist schwer zu scannen. Zeig ihn im Vollbild und halte die Kamera nah davor.',
  loopback: 'Ein hier erstellter Link funktioniert nur auf diesem Gerät.',
  publish: 'Das Spiel kostenlos online stellen',
  publishSteps: [
    'Öffne die GitHub-Seite, von der du das Spiel heruntergeladen hast, und wähl „Fork“.',
    'Wähl in deiner Kopie Settings → Pages → Source: GitHub Actions.',
    'Wähl Actions → Publish → Run workflow. Trag die angezeigte Adresse unten ein.',
  ],
  address: 'Adresse des Spiels',

  updating: 'Die neuere Version wird gesucht …',
  badLink: 'Dieser Link funktioniert nicht',
  fault: {
    'cut-short':
      'Der Link wurde abgeschnitten oder verändert, vielleicht von einem Messenger. Lass ihn dir noch einmal schicken oder scanne den QR-Code.',
    damaged: 'Der Link ist beschädigt. Lass ihn dir noch einmal schicken.',
    newer:
      'Der Link stammt aus einer neueren Version des Spiels. Aktualisiere das Spiel und öffne ihn noch einmal.',
    'too-large':
      'Die Liste im Link ist zu lang (über 1 MB oder 100.000 Wörter). Lass dir die Liste als Datei schicken.',
  },
  keep: 'Speichern',
  keepInFull: 'In „Meine Themen“ speichern',
  kept: 'Gespeichert',
  differs: 'Dieses Thema hast du schon',
  hasNews: 'Dieser Link enthält Änderungen, die in deiner Kopie fehlen.',
  yoursIsNewer: 'Deine Kopie ist neuer als dieser Link.',
  changes: {
    edited: 'Geändert:',
    added: 'Neu:',
    removed: 'Entfernt:',
    details: 'Der Name oder die Einstellungen wurden geändert.',
  },
  removeExtra: (list) => `Auch die Wörter entfernen, die dieser Link nicht enthält: ${list}`,
  update: 'Aktualisieren',
  updateMine: 'Meine Kopie aktualisieren',
  updated: (name) => `„${name}“ aktualisiert.`,
  keepMine: 'Meine Kopie behalten',
  keepBoth: 'Beide behalten',

  data: 'Deine Daten',
  dataAdvice:
    'Themen, Klassen und Spielstände werden nur in diesem Browser gespeichert. Erstelle deshalb eine Sicherung.',
  safariAdvice:
    'Safari löscht die Daten, wenn du das Spiel sieben Tage lang nicht öffnest. Eine App auf dem Home-Bildschirm behält ihre Daten, startet aber ohne die aus Safari.',
  lastBackup: (when) => `Letzte Sicherung: ${when}`,
  neverBackedUp: 'Noch keine Sicherung',
  backUp: 'Alles sichern',
  restore: 'Wiederherstellen',
  restoring: 'Wird wiederhergestellt …',
  restored: 'Die Sicherung wurde wiederhergestellt. Deine bisherigen Daten sind alle noch da.',
  broughtBack: (list) => `Hinzugefügt oder wiederhergestellt: ${list}.`,
  counted: {
    themes: (count) => plural(count, { one: '# Thema', other: '# Themen' }),
    words,
    classes: (count) => plural(count, { one: '# Klasse', other: '# Klassen' }),
    children: (count) => plural(count, { one: '# Kind', other: '# Kinder' }),
    assignments: (count) => plural(count, { one: '# Aufgabe', other: '# Aufgaben' }),
    results: (count) => plural(count, { one: '# Ergebnis', other: '# Ergebnisse' }),
  },
  unwritten:
    'Einige Einstellungen, Spielstände oder laufende Spiele konnten nicht wiederhergestellt werden. Gib Speicherplatz frei und versuch es noch einmal.',
  partly: (count) => `Ausgelassene Einträge (beschädigt oder aus einer neueren Version): ${count}.`,
  backupFault: {
    'not-a-backup':
      'Diese Datei ist keine Sicherung des Spiels. Für eine Wortliste nimm „Liste importieren“. Nichts wurde geändert.',
    damaged: 'Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.',
    newer:
      'Diese Sicherung stammt aus einer neueren Version. Aktualisiere zuerst das Spiel. Nichts wurde geändert.',
    'too-large':
      'Diese Sicherung ist größer als 500 MB, mehr als das Spiel wiederherstellen kann. Nichts wurde geändert.',
    full: 'Der Speicherplatz reicht nicht aus. Gib Speicherplatz frei und versuch es noch einmal. Nichts wurde geändert.',
    unavailable:
      'Der Speicher des Browsers funktioniert nicht. Versuch es gleich noch einmal. Nichts wurde geändert.',
  },
  noBackup: {
    unavailable:
      'Es wurde keine Sicherung erstellt, weil sich deine Daten nicht lesen ließen. Versuch es gleich noch einmal.',
    'too-large':
      'Es wurde keine Sicherung erstellt: Sie wäre größer als 500 MB, mehr als das Spiel wiederherstellen kann. Exportiere deine längsten Themen als Dateien und lösch sie dann hier.',
  },
};
