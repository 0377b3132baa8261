import { dayOf, type Day } from '../rules/days.ts';

export function currentDate(): Day {
  return dayOf(new Date());
}
