import { numbersIn } from '../../numbers.ts';
import { fr } from '../profile.ts';

const numbers = numbersIn(fr.locale);
export const number = numbers.number;
export const plural = numbers.plural;

export const words = (count: number): string => plural(count, { one: '# mot', other: '# mots' });
