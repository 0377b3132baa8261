import type { drawing as english } from '../../en/text/drawing.ts';

export const drawing: typeof english = {
  character: 'Figur',
  scarecrow: 'Vogelscheuche',
  drawing: (number) => `Zeichnung ${number}`,
  draw: 'Selbst malen',
  // TRANSLATE
  themeFirst: 'Some themes bring their own character.',
  // TRANSLATE
  playersOwn: 'If you choose no drawing, players see the character from their own settings.',
  deleted: 'Zeichnung gelöscht.',
  step: (step, part) => `${step} von 6: ${part}`,
  parts: [
    'Male den Kopf',
    'Male den Körper',
    'Male einen Arm',
    'Male den anderen Arm',
    'Male ein Bein',
    'Male das andere Bein',
  ],
  placeFace: 'Tippe dorthin, wo das Gesicht sein soll',
  faceLater: 'Das Gesicht kommt zum Schluss.',
  easel: 'Malfläche. Mal mit dem Finger oder der Maus.',
  colour: 'Farbe',
  colours: ['Rot', 'Gelb', 'Grün', 'Blau', 'Lila', 'Rosa', 'Weiß', 'Braun'],
  eraser: 'Radierer',
  faceSize: 'Größe des Gesichts',
  sizes: ['Klein', 'Mittel', 'Groß'],
  next: 'Weiter',
  done: 'Fertig',
  drawFirst: 'Mal zuerst etwas für diesen Schritt.',
  full: 'Die Zeichnung ist voll. Radiere ein paar Linien weg, dann kannst du weitermalen.',
  outfit: 'Farben der Vogelscheuche',
  clothes: ['Hemd', 'Hose', 'Hut'],
  usual: 'Normale Farbe',
  // TRANSLATE
  redo: 'Redo',
};
