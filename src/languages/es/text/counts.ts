import { numbersIn } from '../../numbers.ts';
import { es } from '../profile.ts';

const numbers = numbersIn(es.locale);
export const number = numbers.number;
export const plural = numbers.plural;

export const words = (count: number): string =>
  plural(count, { one: '# palabra', other: '# palabras' });
