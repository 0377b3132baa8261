import type { play as english } from '../../en/text/play.ts';
import { plural } from './counts.ts';

const times = (count: number): string => ['uma vez', 'duas vezes'][count - 1] ?? `${count} vezes`;

export const play: typeof english = {
  menu: 'Menu',
  menuWithUpdate: 'Menu, há uma nova versão',
  sound: 'Som',
  close: 'Fechar',
  allThemes: 'Todos',
  chooseTheme: 'Escolher tema',
  nextTheme: (name) => `Depois: ${name}`,
  streak: 'Sequência',
  score: 'Pontos',
  points: (points) => `+${points} pontos`,
  newBest: 'Novo recorde!',
  playAgain: 'Jogar de novo',

  word: 'A palavra',
  pictureOfWord: 'Imagem da palavra',
  blank: 'em branco',
  space: 'espaço',
  size: (letters, words) =>
    (words > 1 ? `${words} palavras, ` : '') +
    plural(letters, { one: '# letra', other: '# letras' }),
  keyboard: 'Letras',
  kana: 'Digite aqui em romaji ou kana',
  tile: { hit: 'está na palavra', miss: 'não está na palavra' },
  missesLeft: (count) => plural(count, { one: 'Resta # vida', other: 'Restam # vidas' }),
  picture: {
    gallows: (count, limit) => `Forca, ${count} de ${limit} partes desenhadas`,
    balloons: (count, limit) => `Balões, ${count} de ${limit} estourados`,
    candles: (count, limit) => `Velas, ${count} de ${limit} apagadas`,
    won: 'O espantalho dança de alegria',
  },

  helps: 'Ajuda',
  help: { hint: 'Dica', solve: 'Chutar', 'give-up': 'Desistir' },
  solving: 'Complete a palavra. Chute errado custa uma vida.',
  cancel: 'Cancelar',
  erase: 'Apagar',
  check: 'Conferir',
  reallyGiveUp: (streak) =>
    `Se desistir, você perde sua sequência de ${plural(streak, { one: '# acerto', other: '# acertos' })}.`,
  keepPlaying: 'Continuar',

  won: 'Acertou!',
  flawless: 'Perfeito!',
  closeCall: 'Ufa, foi por pouco!',
  lost: {
    letter: 'Suas vidas acabaram',
    word: 'Não era essa a palavra',
    vowel: 'A vogal custou sua última vida',
    clock: 'O tempo acabou',
  },
  gaveUp: 'Você desistiu',
  withHint: 'com dica',
  nextWord: 'Próxima palavra',
  summary: 'Ver resultado',

  said: {
    hit: (key, places) => `${key} aparece ${times(places)}.`,
    revealed: (key, places) => `Letra revelada: ${key}, ${times(places)}.`,
    miss: (key) => `${key} não está na palavra.`,
    repeat: (key) => `Você já tentou ${key}.`,
    wrongWord: 'Não é essa a palavra.',
    charged: {
      vowel: 'A vogal custa uma vida.',
      clock: 'O tempo acabou. Isso custa uma vida.',
      link: 'Não é esse o elo.',
    },
    answer: 'A palavra é',
    newWord: 'Nova palavra',
    dodged: 'Ela fugiu! A palavra mudou.',
    linked: 'É esse o elo!',
  },

  crashed: 'Ops, algo deu errado',
  crashedAdvice: 'O que você salvou está seguro. Recarregar costuma resolver.',
  notLoaded: 'Isto ainda não está no seu aparelho',
  notLoadedAdvice: 'Verifique a conexão e recarregue. O que você salvou está seguro.',
  unread: {
    themes: 'Não foi possível carregar seus temas. Alguns podem não aparecer aqui.',
    results: 'Não foi possível carregar os resultados. Alguns podem não aparecer aqui.',
    progress: 'Não foi possível carregar seu progresso.',
  },
  unreadAdvice: 'Nada foi apagado. O jogo vai continuar tentando.',
  tryAgain: 'Tentar de novo',
  wordsIn: (language) => `Palavras em ${language}`,
  reload: 'Recarregar',
  backToGame: 'Voltar ao jogo',
  letterForLife: 'uma letra por uma vida',
  hintsLeft: (count) => plural(count, { one: 'resta #', other: 'restam #' }),
  worth: (points) => `Vale ${points}`,
  perBlank: (points) => `+${points} por lacuna`,
};
