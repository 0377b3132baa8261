import type { media as english } from '../../en/text/media.ts';
import { plural } from './counts.ts';

export const media: typeof english = {
  camera: 'Kamera',
  choosePhoto: 'Foto wählen',
  paste: 'Einfügen',
  shoot: 'Foto machen',
  hasPhoto: 'ein Foto',
  addedPhotos: (count) =>
    plural(count, { one: 'Ein Foto hinzugefügt.', other: '# Fotos hinzugefügt.' }),
  photoGone: (word) => `Das alte Foto für „${word}“ wurde entfernt.`,
  photoFault: {
    'too-large': 'Dieses Foto ist größer als 50 MB. Wähl ein kleineres.',
    'too-many-pixels': 'Dieses Foto hat mehr als 110 Megapixel. Wähl ein kleineres.',
    unreadable:
      'Dieser Browser kann das Bild nicht öffnen. Speichere es als JPEG oder PNG und versuch es noch einmal.',
  },
  noCamera: 'Die Kamera ist nicht verfügbar. Erlaube dieser Seite den Zugriff oder wähl ein Foto.',
  nothingCopied:
    'Es gibt kein Bild zum Einfügen. Kopier zuerst ein Bild und erlaube dieser Seite das Einfügen.',
  recordWords: 'Stimme aufnehmen',
  howToRecord:
    'Tippe auf ein Mikrofon und sag das Wort. Du kannst noch einen Satz dazu sagen. Die Aufnahme endet bei einer Pause oder nach 10 Sekunden.',
  record: (word) => `„${word}“ aufnehmen`,
  speakNow: 'Sprich!',
  stop: 'Aufnahme beenden',
  play: (word) => `Aufnahme von „${word}“ abspielen`,
  remove: (word) => `Aufnahme von „${word}“ löschen`,
  recordingGone: (word) => `Die alte Aufnahme von „${word}“ wurde entfernt.`,
  recordAgain: 'Dieses Wort hat eine Aufnahme. Nimm es neu auf, wenn es jetzt anders klingt.',
  noMicrophone:
    'Das Mikrofon ist nicht verfügbar. Prüf, ob eins angeschlossen ist, und erlaube dieser Seite den Zugriff.',
  nothingHeard:
    'Es war nichts zu hören, deshalb wurde nichts gespeichert. Geh näher ans Mikrofon und versuch es noch einmal.',
  notSaved:
    'Das Speichern hat nicht geklappt. Der Speicher des Browsers ist voll oder funktioniert nicht. Versuch es gleich noch einmal.',
  saving: 'Fotos und Aufnahmen werden gespeichert …',
  noRoom:
    'Die Fotos und Aufnahmen ließen sich nicht speichern, deshalb wurde nichts importiert. Gib Speicherplatz frei und versuch es noch einmal.',
  unread:
    'Die Fotos und Aufnahmen ließen sich nicht laden, deshalb wurde keine Datei erstellt. Versuch es gleich noch einmal.',
  tooLarge:
    'Mit Fotos und Aufnahmen wäre die Datei größer als 20 MB. Teil die Wörter auf kleinere Themen auf.',
  notInLinks:
    'Fotos und Aufnahmen passen nicht in einen Link oder QR-Code. Um sie zu teilen, gib das Spiel als Datei weiter.',
  asZip: 'Dieses Thema enthält Fotos oder Aufnahmen und wird deshalb als ZIP-Datei gespeichert.',
  notInList: 'Dieses Format lässt Fotos und Aufnahmen weg.',
  listen: 'Anhören',
  redo: 'Neu aufnehmen',
};
