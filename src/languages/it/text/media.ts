import type { media as english } from '../../en/text/media.ts';
import { plural } from './counts.ts';

export const media: typeof english = {
  camera: 'Fotocamera',
  choosePhoto: 'Scegli una foto',
  paste: 'Incolla',
  shoot: 'Scatta la foto',
  hasPhoto: 'una foto',
  addedPhotos: (count) => plural(count, { one: 'Foto aggiunta.', other: '# foto aggiunte.' }),
  photoGone: (word) => `La vecchia foto di «${word}» è stata rimossa.`,
  photoFault: {
    'too-large': 'Questa foto supera i 50 MB. Scegline una più piccola.',
    'too-many-pixels': 'Questa foto supera i 110 megapixel. Scegline una più piccola.',
    unreadable:
      'Questo browser non riesce ad aprire l’immagine. Salvala come JPEG o PNG e riprova.',
  },
  noCamera:
    'La fotocamera non è disponibile. Consenti a questo sito di usarla oppure scegli una foto.',
  nothingCopied:
    'Non ci sono immagini da incollare. Copia prima un’immagine e consenti a questo sito di incollarla.',
  recordWords: 'Registra la tua voce',
  howToRecord:
    'Tocca un microfono e di’ la parola. Puoi aggiungere una frase. La registrazione si ferma quando fai una pausa o dopo 10 secondi.',
  record: (word) => `Registra «${word}»`,
  speakNow: 'Parla ora',
  stop: 'Ferma la registrazione',
  play: (word) => `Ascolta la registrazione di «${word}»`,
  remove: (word) => `Elimina la registrazione di «${word}»`,
  recordingGone: (word) => `La vecchia registrazione di «${word}» è stata rimossa.`,
  recordAgain: 'Questa parola ha una registrazione. Registrala di nuovo se ora suona diversa.',
  noMicrophone:
    'Il microfono non è disponibile. Controlla che ce ne sia uno e consenti a questo sito di usarlo.',
  nothingHeard:
    'Non si è sentito nulla, quindi la registrazione non è stata salvata. Avvicinati e riprova.',
  notSaved: 'Impossibile salvare: la memoria del browser è piena o non funziona. Riprova tra poco.',
  saving: 'Salvataggio di foto e registrazioni…',
  noRoom:
    'Impossibile salvare le foto e le registrazioni, quindi non è stato importato nulla. Libera spazio e riprova.',
  unread:
    'Impossibile caricare le foto e le registrazioni, quindi il file non è stato creato. Riprova tra poco.',
  tooLarge:
    'Con le foto e le registrazioni, il file supererebbe i 20 MB. Dividi le parole in temi più piccoli.',
  notInLinks:
    'Le foto e le registrazioni non entrano in un link o in un codice QR. Per condividerle, distribuisci il gioco come file.',
  asZip: 'Questo tema contiene foto o registrazioni, quindi viene salvato come file ZIP.',
  notInList: 'Questo formato non include foto e registrazioni.',
  listen: 'Ascolta',
  redo: 'Registra di nuovo',
};
