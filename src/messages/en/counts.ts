export const number = (count: number): string => count.toLocaleString('en');

export const words = (count: number): string => (count === 1 ? '1 word' : `${number(count)} words`);
