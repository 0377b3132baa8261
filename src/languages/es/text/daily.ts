import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# fallo', other: '# fallos' });

export const daily: typeof english = {
  days: 'Días anteriores',
  daysNote:
    'Los días resueltos muestran tus fallos. Si te saltaste un día, aún puedes jugarlo. Cuenta para tus días seguidos.',
  inARow: (days) => plural(days, { one: 'Día', other: 'Días' }),
  today: 'Jugar el enigma de hoy',
  yesterday: 'Terminar el enigma de ayer',
  playOn: 'Jugar al Clásico',
  you: 'Tú',
  computer: 'Máquina',
  comparison: {
    player: '¡Le has ganado a la máquina!',
    computer: 'Esta vez gana la máquina.',
    nobody: 'Has empatado con la máquina.',
  },
  nextIn: (hours, minutes) => `Próximo enigma en ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { new: 'sin jugar', playing: 'en curso', won: 'resuelto', lost: 'sin resolver' },
  thisWeek: (mine, computers) => `Esta semana: tú ${mine}, máquina ${computers}.`,
  inAll: (mine, computers) => `Total: ${mine} a ${computers}.`,
  winner: {
    player: '¡Le gané a la máquina!',
    computer: 'La máquina me ganó.',
    nobody: 'Empaté con la máquina.',
  },
  notYet: (date) => `Aún no hay enigma del ${date}. Este es el de hoy.`,
  otherLanguage: (language) => `Este enigma cuenta para tus días seguidos en ${language}.`,
  share: 'Compartir',
  shareTitle: 'Tu resultado (no revela ninguna palabra)',
  copy: 'Copiar',
  send: 'Enviar',
  menu: { new: 'Nuevo hoy', playing: 'En curso', won: 'Resuelto hoy', lost: 'Vuelve mañana' },
  howTo: 'Adivina las cinco palabras y di la clave que las une.',
  link: 'La clave',
  words: 'Las palabras hasta ahora',
  name: 'Di la clave',
  nameTerms:
    'Escribe la palabra que falta. Si aciertas, recuperas hasta dos vidas. Si fallas, pierdes una.',
  wrongNames: (names) => `No es la clave: ${names}.`,
  wordOf: (place, count) => `Palabra ${place} de ${count}`,
  spellLink: 'Adivinar la clave',
  missesTitle: 'Fallos',
  misses,
  result: (won, count) =>
    won ? `Resuelto ${count ? `con ${misses(count)}` : 'sin fallos'}` : 'Sin resolver',
  namedAt: (place) => `Clave acertada en la palabra ${place}.`,
  streak: (days) => plural(days, { one: 'Llevas # día.', other: '# días seguidos.' }),
};
