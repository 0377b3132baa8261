import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

export const daily: typeof english = {
  days: 'Giorni passati',
  daysNote: 'Anche i giorni recuperati contano per la tua serie.',
  today: 'Parola di oggi',
  yesterday: 'Finisci quella di ieri',
  playOn: 'Gioco Classico',
  guesses: 'I tentativi in ordine',
  you: 'Tu',
  computer: 'Computer',
  comparison: {
    ahead: 'Hai battuto il computer!',
    level: 'Pareggio con il computer.',
    behind: 'Indovinato! Il computer ha avuto più fortuna.',
    'both-lost': 'Era difficile: ha perso anche il computer.',
    'computer-only': 'Il computer aveva la lista delle parole.',
  },
  nextIn: (hours, minutes) => `Prossima parola tra ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { playing: 'da giocare', begun: 'in corso', won: 'vittoria', lost: 'sconfitta' },
  share: 'Condividi',
  shareTitle: 'Il tuo risultato, senza la parola',
  copy: 'Copia',
  send: 'Invia',
  summary: (won, misses) =>
    `${won ? 'Risolta' : 'Non risolta'}, ${plural(misses, { one: '# errore', other: '# errori' })} su 6`,
};
