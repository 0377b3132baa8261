import type { drawing as english } from '../../en/text/drawing.ts';

export const drawing: typeof english = {
  character: 'Personaggio',
  scarecrow: 'Spaventapasseri',
  drawing: (number) => `Disegno ${number}`,
  draw: 'Disegna il tuo',
  // TRANSLATE
  themeFirst: 'Some themes bring their own character.',
  // TRANSLATE
  playersOwn: 'If you choose no drawing, players see the character from their own settings.',
  deleted: 'Disegno eliminato.',
  step: (step, part) => `${step} su 6: ${part}`,
  parts: [
    'Disegna la testa',
    'Disegna il corpo',
    'Disegna un braccio',
    'Disegna l’altro braccio',
    'Disegna una gamba',
    'Disegna l’altra gamba',
  ],
  placeFace: 'Tocca dove vuoi mettere la faccia',
  faceLater: 'La faccia arriva alla fine.',
  easel: 'Area di disegno. Disegna con il dito o con il mouse.',
  colour: 'Colore',
  colours: ['Rosso', 'Giallo', 'Verde', 'Blu', 'Viola', 'Rosa', 'Bianco', 'Marrone'],
  eraser: 'Gomma',
  faceSize: 'Grandezza della faccia',
  sizes: ['Piccola', 'Media', 'Grande'],
  next: 'Avanti',
  done: 'Fatto',
  drawFirst: 'Disegna qualcosa prima di andare avanti.',
  full: 'Il disegno è pieno. Cancella qualche linea per continuare.',
  outfit: 'Colori dello spaventapasseri',
  clothes: ['Camicia', 'Pantaloni', 'Cappello'],
  usual: 'Il suo solito colore',
  // TRANSLATE
  redo: 'Redo',
};
