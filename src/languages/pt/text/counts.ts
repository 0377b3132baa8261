import { numbersIn } from '../../numbers.ts';
import { pt } from '../profile.ts';

const numbers = numbersIn(pt.locale);
export const number = numbers.number;

/** The locale's rule makes zero singular, but Brazilians write “0 pontos”. */
export const plural: typeof numbers.plural = (count, forms) =>
  numbers.plural(count, count === 0 ? { other: forms.other } : forms);

export const words = (count: number): string =>
  plural(count, { one: '# palavra', other: '# palavras' });
