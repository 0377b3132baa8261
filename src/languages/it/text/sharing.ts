import type { sharing as english } from '../../en/text/sharing.ts';
import { plural, words } from './counts.ts';

export const sharing: typeof english = {
  title: (name) => `Condividi «${name}»`,
  link: 'Link',
  copy: 'Copia il link',
  copied: 'Copiato.',
  notCopied: 'Copia automatica non riuscita. Il testo è selezionato: puoi copiarlo tu.',
  fullScreen: 'Schermo intero',
  code: 'Codice QR del link',
  opensAs: (type) => `Chiunque abbia questo link o codice QR può giocare. Tipo di gioco: ${type}.`,
  forResults: 'Per vedere i risultati degli alunni:',
  embed: 'Incorpora in una pagina web',
  embedCode: 'Codice da incorporare',
  copyEmbed: 'Copia il codice',
  ownChoice: 'Sceglie chi gioca',
  play: 'Tipo di gioco',
  plays: { guess: 'Indovina', write: 'Scrivi', little: 'Per i piccoli' },
  withoutPicture: (count) =>
    plural(count, {
      one: 'Una parola è senza immagine: i piccoli potranno solo ascoltarla. Puoi aggiungere immagini con «Modifica».',
      other:
        '# parole sono senza immagine: i piccoli potranno solo ascoltarle. Puoi aggiungere immagini con «Modifica».',
    }),
  capitals: 'Distingui maiuscole e minuscole',
  sound: 'Audio',
  sounds: { on: 'Sì', off: 'No' },
  withHints: 'Includi indizi, frasi e immagini',
  private: 'Le parole sono salvate nel link, non su un server.',
  leftOut: (count) =>
    plural(count, {
      one: 'Una riga con un problema resta esclusa.',
      other: '# righe con problemi restano escluse.',
    }),
  tooLongForCode: 'La lista è troppo lunga per un codice QR. Dividila oppure invia il link.',
  codeHolds: (count) =>
    plural(count, {
      one: 'In un codice QR entra solo la prima parola.',
      other: 'In un codice QR entrano le prime # parole.',
    }),
  tryWithoutHints: 'Condividi senza indizi',
  tooLongForLink:
    'La lista è troppo lunga per un link. Esportala come file di tema e invia quello.',
  longLink:
    'Le app di messaggistica potrebbero tagliare un link così lungo. È meglio esportare un file di tema.',
  dense:
    'Questo codice QR è difficile da inquadrare. Mostralo a schermo intero e avvicina la fotocamera.',
  loopback: 'Un link creato qui funziona solo su questo dispositivo.',
  publish: 'Metti il gioco online gratis',
  publishSteps: [
    'Apri la pagina di GitHub da cui hai scaricato il gioco e scegli «Fork».',
    'Nella tua copia, scegli Settings → Pages → Source: GitHub Actions.',
    'Scegli Actions → Publish → Run workflow. Inserisci qui sotto l’indirizzo che compare.',
  ],
  address: 'Indirizzo del gioco',

  updating: 'Cerco la nuova versione…',
  badLink: 'Questo link non funziona',
  fault: {
    'cut-short':
      'Il link è stato tagliato o modificato, forse da un’app di messaggistica. Fattelo rimandare o inquadra il suo codice QR.',
    damaged: 'Il link è danneggiato. Fattelo rimandare.',
    newer:
      'Il link è stato creato con una versione più recente. Aggiorna il gioco e riapri il link.',
    'too-large':
      'La lista è troppo lunga (oltre 1 MB o 100.000 parole). Fattela inviare come file.',
  },
  keep: 'Salva',
  keepInFull: 'Salva nei miei temi',
  kept: 'Salvato',
  differs: 'Hai già questo tema',
  hasNews: 'Questo link contiene modifiche che mancano nella tua copia.',
  yoursIsNewer: 'La tua copia è più recente di questo link.',
  changes: {
    edited: 'Modificate:',
    added: 'Nuove:',
    removed: 'Rimosse:',
    details: 'Il nome o le impostazioni sono cambiati.',
  },
  removeExtra: (list) => `Rimuovi anche le parole che non sono in questo link: ${list}`,
  update: 'Aggiorna',
  updateMine: 'Aggiorna la mia copia',
  updated: (name) => `Tema «${name}» aggiornato.`,
  keepMine: 'Tieni la mia copia',
  keepBoth: 'Tieni entrambe',

  data: 'I tuoi dati',
  dataAdvice:
    'Temi, classi e punteggi sono salvati solo in questo browser, quindi conserva un backup.',
  safariAdvice:
    'Safari li cancella se non apri il gioco per sette giorni. Un’app nella schermata Home mantiene i propri dati, ma parte senza quelli di Safari.',
  lastBackup: (when) => `Ultimo backup: ${when}`,
  neverBackedUp: 'Ancora nessun backup',
  backUp: 'Crea un backup',
  restore: 'Ripristina',
  restoring: 'Ripristino…',
  restored: 'Backup ripristinato. Tutto quello che avevi già è ancora qui.',
  broughtBack: (list) => `Elementi aggiunti o recuperati: ${list}.`,
  counted: {
    themes: (count) => plural(count, { one: '# tema', other: '# temi' }),
    words,
    classes: (count) => plural(count, { one: '# classe', other: '# classi' }),
    children: (count) => plural(count, { one: '# nome', other: '# nomi' }),
    assignments: (count) => plural(count, { one: '# compito', other: '# compiti' }),
    results: (count) => plural(count, { one: '# risultato', other: '# risultati' }),
  },
  unwritten:
    'Non è stato possibile ripristinare alcune impostazioni, punteggi o partite in corso. Libera spazio e riprova.',
  partly: (count) => `Elementi esclusi perché danneggiati o di una versione più recente: ${count}.`,
  backupFault: {
    'not-a-backup':
      'Questo file non è un backup del gioco. Per una lista di parole usa «Importa una lista». Non è stato modificato nulla.',
    damaged: 'Questo backup è danneggiato o incompleto. Non è stato modificato nulla.',
    newer:
      'Questo backup proviene da una versione più recente. Prima aggiorna il gioco. Non è stato modificato nulla.',
    'too-large':
      'Questo backup supera i 500 MB, il massimo che il gioco può ripristinare. Non è stato modificato nulla.',
    full: 'Non c’è abbastanza spazio per il ripristino. Liberane un po’ e riprova. Non è stato modificato nulla.',
    unavailable:
      'La memoria del browser non funziona. Riprova tra poco. Non è stato modificato nulla.',
  },
  noBackup: {
    unavailable: 'Backup non creato: impossibile leggere i dati salvati. Riprova tra poco.',
    'too-large':
      'Backup non creato: supererebbe i 500 MB, il massimo che il gioco può ripristinare. Prima esporta come file i temi più lunghi ed eliminali da qui.',
  },
};
