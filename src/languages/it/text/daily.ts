import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# errore', other: '# errori' });

export const daily: typeof english = {
  days: 'Giorni passati',
  daysNote:
    'I giorni risolti mostrano i tuoi errori. Hai saltato un giorno? Puoi ancora giocare: conta per i tuoi giorni di fila.',
  inARow: (days) => plural(days, { one: 'Giorno', other: 'Giorni' }),
  today: 'Vai all’enigma di oggi',
  yesterday: 'Finisci l’enigma di ieri',
  playOn: 'Gioca al Classico',
  you: 'Tu',
  computer: 'Computer',
  comparison: {
    player: 'Hai battuto il computer!',
    computer: 'Questa volta vince il computer.',
    nobody: 'Pareggio con il computer.',
  },
  nextIn: (hours, minutes) => `Prossimo enigma tra ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { new: 'da giocare', playing: 'in corso', won: 'risolto', lost: 'non risolto' },
  thisWeek: (mine, computers) => `Questa settimana: tu ${mine}, computer ${computers}.`,
  inAll: (mine, computers) => `Totale: ${mine} a ${computers}.`,
  winner: {
    player: 'Ho battuto il computer!',
    computer: 'Ho perso contro il computer.',
    nobody: 'Ho pareggiato con il computer.',
  },
  notYet: (date) => `È presto per l’enigma del giorno ${date}. Ecco quello di oggi.`,
  otherLanguage: (language) => `Questo enigma conta per i tuoi giorni di fila in ${language}.`,
  share: 'Condividi',
  shareTitle: 'Il tuo risultato (non svela nessuna parola)',
  copy: 'Copia',
  send: 'Invia',
  menu: { new: 'Da giocare', playing: 'In corso', won: 'Risolto oggi', lost: 'Torna domani' },
  howTo: 'Indovina le cinque parole e di’ il legame che le unisce.',
  link: 'Il legame',
  words: 'Le parole trovate finora',
  name: 'Di’ il legame',
  nameTerms:
    'Scrivi la parola mancante. Se indovini, recuperi fino a due vite. Se sbagli, ne perdi una.',
  wrongNames: (names) => `Non è il legame: ${names}.`,
  wordOf: (place, count) => `Parola ${place} di ${count}`,
  spellLink: 'Indovina il legame',
  missesTitle: 'Errori',
  misses,
  result: (won, count) =>
    won ? `Risolto ${count ? `con ${misses(count)}` : 'senza errori'}` : 'Non risolto',
  namedAt: (place) => `Legame indovinato alla parola ${place}.`,
  streak: (days) => plural(days, { one: '# giorno di fila.', other: '# giorni di fila.' }),
};
