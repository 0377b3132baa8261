import type { notices as english } from '../../en/text/notices.ts';

export const notices: typeof english = {
  notice: {
    'cannot-save':
      'Al momento il gioco non riesce a salvare. La memoria del browser è piena o non funziona. Tieni aperta questa scheda: il gioco continua a provare.',
    'no-language': 'Impossibile caricare questa lingua. Controlla la connessione e ricarica.',
    'from-safari':
      'Hai già usato il gioco in Safari? Questa app non può accedere a ciò che hai salvato lì.',
    'silent-mode':
      'Non senti niente? Su iPhone e iPad la modalità silenziosa toglie l’audio anche al gioco.',
    damaged:
      'Alcuni dati salvati sono danneggiati. Non è stato eliminato nulla e puoi continuare a giocare.',
    newer:
      'Alcuni dati salvati provengono da una versione più recente. Aggiorna il gioco per usarli. Non è stato eliminato nulla.',
    install: 'Vuoi aggiungere Hangman alla schermata Home?',
    layout: 'Vuoi usare questa tastiera?',
    update: 'È pronta una nuova versione.',
    'other-tabs': 'Prima chiudi le altre schede e finestre del gioco, poi aggiorna.',
    'not-saved':
      'Impossibile salvare la modifica: la memoria del browser è piena o non funziona. È rimasto tutto com’era. Riprova tra poco.',
  },
  update: 'Aggiorna',
  dismiss: 'Chiudi',
  undo: 'Annulla',
};
