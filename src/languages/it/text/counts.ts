import { numbersIn } from '../../numbers.ts';
import { it } from '../profile.ts';

const numbers = numbersIn(it.locale);
export const number = numbers.number;
export const plural = numbers.plural;

export const words = (count: number): string =>
  plural(count, { one: '# parola', other: '# parole' });
