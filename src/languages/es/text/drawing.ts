import type { drawing as english } from '../../en/text/drawing.ts';

export const drawing: typeof english = {
  character: 'Personaje',
  scarecrow: 'Espantapájaros',
  drawing: (number) => `Dibujo ${number}`,
  draw: 'Dibuja el tuyo',
  // TRANSLATE
  themeFirst: 'Some themes bring their own character.',
  // TRANSLATE
  playersOwn: 'If you choose no drawing, players see the character from their own settings.',
  deleted: 'Dibujo eliminado.',
  step: (step, part) => `${step} de 6: ${part}`,
  parts: [
    'Dibuja la cabeza',
    'Dibuja el cuerpo',
    'Dibuja un brazo',
    'Dibuja el otro brazo',
    'Dibuja una pierna',
    'Dibuja la otra pierna',
  ],
  placeFace: 'Toca donde va la cara',
  faceLater: 'La cara viene al final.',
  easel: 'Zona de dibujo. Dibuja con el dedo o con el ratón.',
  colour: 'Color',
  colours: ['Rojo', 'Amarillo', 'Verde', 'Azul', 'Morado', 'Rosa', 'Blanco', 'Marrón'],
  eraser: 'Goma',
  faceSize: 'Tamaño de la cara',
  sizes: ['Pequeña', 'Mediana', 'Grande'],
  next: 'Siguiente',
  done: 'Listo',
  drawFirst: 'Primero dibuja algo en este paso.',
  full: 'El dibujo está lleno. Borra algunas líneas para dibujar más.',
  outfit: 'Colores del espantapájaros',
  clothes: ['Camisa', 'Pantalón', 'Sombrero'],
  usual: 'Su color de siempre',
  // TRANSLATE
  redo: 'Redo',
};
