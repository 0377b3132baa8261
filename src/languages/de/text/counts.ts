import { numbersIn } from '../../numbers.ts';
import { de } from '../profile.ts';

const numbers = numbersIn(de.locale);
export const number = numbers.number;
export const plural = numbers.plural;

export const words = (count: number): string => plural(count, { one: '# Wort', other: '# Wörter' });
