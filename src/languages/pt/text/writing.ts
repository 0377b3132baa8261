import type { writing as english } from '../../en/text/writing.ts';

export const writing: typeof english = {
  ask: 'Escreva a palavra.',
  askWithArticle: 'Escreva a palavra com o artigo.',
  withoutPicture: 'Não consigo ver a imagem. Soletre a palavra para mim primeiro.',
  answer: 'Sua resposta',
  listen: 'Escute e escreva o que ouvir.',
  remember: 'Escreva de memória.',
  look: 'Olhe com atenção.',
  soundsSame: 'Sua palavra tem o mesmo som. A palavra era esta.',
  ready: 'Já vi',
  cannotHear: 'Não consigo ouvir',
  showWord: 'Ver a palavra',
  pass: 'Não sei',
  lookAgain: 'Ver de novo',
  compare: 'Ainda não. Veja como se escreve.',
  again: 'Escrever de novo',
  fromMemory: 'Agora mais uma vez, de memória.',
  right: 'Isso mesmo!',
  noTries: 'Acabaram as tentativas. Veja como se escreve.',
  rightNow: 'Agora sim!',

  shift: 'Maiúscula',
  space: 'Espaço',
  capital: (letter) => `${letter} maiúsculo`,
  erased: (letter) => `${letter} apagado`,
  marks: {
    wrong: (written, wanted) => `Não é ${written}, é ${wanted}.`,
    missing: (letter) => `Faltou: ${letter}.`,
    extra: (letter) => `Letra a mais: ${letter}.`,
  },
  spelt: (letters) => `O certo é: ${letters}.`,
};
