export const number = (count: number): string => count.toLocaleString('de');

export const words = (count: number): string =>
  count === 1 ? '1 Wort' : `${number(count)} Wörter`;
