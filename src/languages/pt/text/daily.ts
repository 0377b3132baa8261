import type { daily as english } from '../../en/text/daily.ts';

export const daily: typeof english = {
  days: 'Outros dias',
  daysNote: 'Dias jogados com atraso também contam para a série de acertos.',
  today: 'Palavra de hoje',
  yesterday: 'Terminar a de ontem',
  playOn: 'Jogar o Clássico',
  guesses: 'Os palpites, em ordem',
  you: 'Você',
  computer: 'Computador',
  comparison: {
    ahead: 'Você venceu o computador!',
    level: 'Empate com o computador.',
    behind: 'Os dois acertaram. O computador teve sorte.',
    'both-lost': 'Essa foi difícil: nem o computador acertou.',
    'computer-only': 'O computador tinha a lista de palavras.',
  },
  nextIn: (hours, minutes) => `Próxima palavra em ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { playing: 'em aberto', begun: 'em andamento', won: 'vitória', lost: 'derrota' },
  share: 'Compartilhar',
  shareTitle: 'Seu resultado, sem a palavra',
  copy: 'Copiar',
  send: 'Enviar',
  summary: (won, misses) => `${won ? 'Acertei' : 'Não acertei'}, ${misses} de 6 erros`,
};
