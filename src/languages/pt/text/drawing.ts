import type { drawing as english } from '../../en/text/drawing.ts';

export const drawing: typeof english = {
  character: 'Personagem',
  scarecrow: 'Espantalho',
  drawing: (number) => `Desenho ${number}`,
  draw: 'Desenhe o seu',
  // TRANSLATE
  themeFirst: 'Some themes bring their own character.',
  // TRANSLATE
  playersOwn: 'If you choose no drawing, players see the character from their own settings.',
  deleted: 'Desenho excluído.',
  step: (step, part) => `${step} de 6: ${part}`,
  parts: [
    'Desenhe a cabeça',
    'Desenhe o corpo',
    'Desenhe um braço',
    'Desenhe o outro braço',
    'Desenhe uma perna',
    'Desenhe a outra perna',
  ],
  placeFace: 'Toque onde vai ficar o rosto',
  faceLater: 'O rosto vem no final.',
  easel: 'Área de desenho. Desenhe com o dedo ou com o mouse.',
  colour: 'Cor',
  colours: ['Vermelho', 'Amarelo', 'Verde', 'Azul', 'Roxo', 'Rosa', 'Branco', 'Marrom'],
  eraser: 'Borracha',
  faceSize: 'Tamanho do rosto',
  sizes: ['Pequeno', 'Médio', 'Grande'],
  next: 'Próximo',
  done: 'Pronto',
  drawFirst: 'Desenhe alguma coisa antes de continuar.',
  full: 'O desenho está cheio. Apague algumas linhas para desenhar mais.',
  outfit: 'Cores do espantalho',
  clothes: ['Camisa', 'Calça', 'Chapéu'],
  usual: 'A cor de sempre',
  // TRANSLATE
  redo: 'Redo',
};
