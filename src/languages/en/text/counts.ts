import { numbersIn } from '../../numbers.ts';
import { en } from '../profile.ts';

const numbers = numbersIn(en.locale);
export const number = numbers.number;
export const plural = numbers.plural;

export const words = (count: number): string => plural(count, { one: '# word', other: '# words' });
