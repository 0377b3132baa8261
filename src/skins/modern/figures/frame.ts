/** The part of the drawing that every stage shows. */
export const FRAME = {
  viewBox: '52 -4 288 284',
  preserveAspectRatio: 'xMidYMax meet',
  'aria-hidden': true,
};
