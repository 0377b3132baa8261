import type { daily as english } from '../../en/text/daily.ts';
import { plural } from './counts.ts';

const misses = (count: number): string => plural(count, { one: '# erro', other: '# erros' });

export const daily: typeof english = {
  days: 'Dias anteriores',
  daysNote:
    'Os dias resolvidos mostram quantos erros você teve. Pulou um dia? Você ainda pode jogar, e ele conta para os seus dias seguidos.',
  inARow: (days) => plural(days, { one: 'Dia', other: 'Dias' }),
  today: 'Jogar o enigma de hoje',
  yesterday: 'Terminar o enigma de ontem',
  playOn: 'Modo Clássico',
  you: 'Você',
  computer: 'Computador',
  comparison: {
    player: 'Você venceu o computador!',
    computer: 'Desta vez, o computador venceu.',
    nobody: 'Empate com o computador.',
  },
  nextIn: (hours, minutes) => `Próximo enigma em ${hours > 0 ? `${hours} h ` : ''}${minutes} min`,
  statuses: { new: 'não jogado', playing: 'iniciado', won: 'resolvido', lost: 'não resolvido' },
  thisWeek: (mine, computers) => `Nesta semana: você ${mine}, computador ${computers}.`,
  inAll: (mine, computers) => `Total: ${mine} a ${computers}.`,
  winner: {
    player: 'Venci o computador!',
    computer: 'O computador me venceu.',
    nobody: 'Empatei com o computador.',
  },
  notYet: (date) => `O enigma de ${date} ainda não saiu. Este é o de hoje.`,
  otherLanguage: (language) => `Este enigma conta para os seus dias seguidos em ${language}.`,
  share: 'Compartilhar',
  shareTitle: 'Seu resultado (não revela nenhuma palavra)',
  copy: 'Copiar',
  send: 'Enviar',
  menu: { new: 'Novo hoje', playing: 'Iniciado', won: 'Resolvido', lost: 'Volte amanhã' },
  howTo: 'Adivinhe as cinco palavras e diga qual é o elo entre elas.',
  link: 'O elo',
  words: 'As palavras até agora',
  name: 'Diga o elo',
  nameTerms:
    'Digite a palavra que falta. Se acertar, você recupera até duas vidas. Se errar, perde uma.',
  wrongNames: (names) => `Não é o elo: ${names}.`,
  wordOf: (place, count) => `Palavra ${place} de ${count}`,
  spellLink: 'Adivinhar o elo',
  missesTitle: 'Erros',
  misses,
  result: (won, count) =>
    won ? `Resolvido ${count ? `com ${misses(count)}` : 'sem erros'}` : 'Não resolvido',
  namedAt: (place) => `Elo descoberto na palavra ${place}.`,
  streak: (days) => plural(days, { one: '# dia seguido.', other: '# dias seguidos.' }),
};
