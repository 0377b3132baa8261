import { builtInLanguage } from '../../languages/index.ts';
import { dateOf, type Day } from '../../rules/days.ts';

export function formatDay(
  day: Day,
  language: string,
  options: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return dateOf(day).toLocaleDateString(builtInLanguage(language).locale, {
    ...options,
    timeZone: 'UTC',
  });
}
