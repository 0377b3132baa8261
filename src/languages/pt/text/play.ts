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
  // TRANSLATE
  missesLeft: (count: number): string =>
    plural(count, { one: '# life left', other: '# lives left' }),
  picture: {
    gallows: (count, limit) => `Forca, ${count} de ${limit} partes desenhadas`,
    balloons: (count, limit) => `Balões, ${count} de ${limit} estourados`,
    candles: (count, limit) => `Velas, ${count} de ${limit} apagadas`,
    won: 'O espantalho dança de alegria',
  },

  helps: 'Ajuda',
  // TRANSLATE
  help: { hint: 'Hint', solve: 'Solve', 'give-up': 'Give up' },
  // TRANSLATE
  solving: 'Fill in the blanks. A wrong answer costs a life.',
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
    // TRANSLATE
    letter: 'No lives left',
    word: 'Não era essa a palavra',
    // TRANSLATE
    vowel: 'That vowel cost your last life',
    clock: 'O tempo acabou',
  },
  gaveUp: 'Você desistiu',
  withHint: 'com dica',
  nextWord: 'Outra palavra',
  summary: 'Ver resultado',

  said: {
    hit: (key, places) => `${key} aparece ${times(places)}.`,
    revealed: (key, places) => `Letra revelada: ${key}, ${times(places)}.`,
    miss: (key) => `${key} não está na palavra.`,
    repeat: (key) => `Você já tentou ${key}.`,
    wrongWord: 'Não é essa a palavra.',
    // TRANSLATE
    charged: {
      vowel: 'The vowel costs a life.',
      clock: 'Time is up. That costs a life.',
      link: 'That is not the link.',
    },
    answer: 'A palavra é',
    newWord: 'Nova palavra',
    // TRANSLATE
    dodged: 'It dodged! The word has changed.',
    // TRANSLATE
    linked: 'That is the link!',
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
  // TRANSLATE
  // TRANSLATE
  letterForLife: 'a letter, costs a life',
  // TRANSLATE
  hintsLeft: (count: number): string => `${count} left`,
  // TRANSLATE
  // TRANSLATE
  worth: (points: number): string => `Worth ${points}`,
  // TRANSLATE
  perBlank: (points: number): string => `+${points} for each blank`,
};
