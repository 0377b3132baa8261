import type { drawing as english } from '../../en/text/drawing.ts';

export const drawing: typeof english = {
  character: 'Personnage',
  scarecrow: 'Épouvantail',
  drawing: (number) => `Dessin ${number}`,
  draw: 'Dessine le tien',
  // TRANSLATE
  themeFirst: 'Some themes bring their own character.',
  // TRANSLATE
  playersOwn: 'If you choose no drawing, players see the character from their own settings.',
  deleted: 'Dessin supprimé.',
  step: (step, part) => `${step} sur 6\u00a0: ${part}`,
  parts: [
    'Dessine la tête',
    'Dessine le corps',
    'Dessine un bras',
    'Dessine l’autre bras',
    'Dessine une jambe',
    'Dessine l’autre jambe',
  ],
  placeFace: 'Touche l’endroit où mettre le visage',
  faceLater: 'Le visage vient à la fin.',
  easel: 'Zone de dessin. Dessine avec le doigt ou la souris.',
  colour: 'Couleur',
  colours: ['Rouge', 'Jaune', 'Vert', 'Bleu', 'Violet', 'Rose', 'Blanc', 'Marron'],
  eraser: 'Gomme',
  faceSize: 'Taille du visage',
  sizes: ['Petit', 'Moyen', 'Grand'],
  next: 'Suivant',
  done: 'Terminé',
  drawFirst: 'Dessine d’abord quelque chose pour cette étape.',
  full: 'Le dessin est plein. Efface quelques traits pour continuer.',
  outfit: 'Couleurs de l’épouvantail',
  clothes: ['Chemise', 'Pantalon', 'Chapeau'],
  usual: 'Sa couleur habituelle',
  // TRANSLATE
  redo: 'Redo',
};
