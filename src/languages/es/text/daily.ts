import type { daily as english } from '../../en/text/daily.ts';

export const daily: typeof english = {
  days: 'Días anteriores',
  daysNote: 'Los días que recuperes cuentan para tu racha.',
  today: 'Palabra de hoy',
  yesterday: 'Acabar la de ayer',
  playOn: 'Jugar al Clásico',
  guesses: 'Los intentos, por orden',
  you: 'Tú',
  computer: 'Ordenador',
  comparison: {
    ahead: '¡Has ganado al ordenador!',
    level: 'Empate con el ordenador.',
    behind: 'Acertaste, pero el ordenador tuvo suerte.',
    'both-lost': 'Era difícil: ni el ordenador ha podido.',
    'computer-only': 'El ordenador tenía la lista de palabras.',
  },
  nextIn: (hours, minutes) => `Próxima palabra en ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { playing: 'sin jugar', begun: 'empezada', won: 'acertada', lost: 'fallada' },
  share: 'Compartir',
  shareTitle: 'Tu resultado, sin la palabra',
  copy: 'Copiar',
  send: 'Enviar',
  summary: (won, misses) => `${won ? 'Acertada' : 'Sin acertar'}, ${misses} de 6 fallos`,
};
