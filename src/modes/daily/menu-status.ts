import type { Messages } from '../../languages/messages.ts';
import type { Day } from '../../rules/days.ts';
import { choiceFor } from '../../stores/settings.ts';
import { attemptsIn } from './store.ts';

export function menuStatus({ daily }: Messages, today: Day): string {
  const attempt = attemptsIn(choiceFor('daily').language)(today);
  return daily.menu[attempt?.status ?? 'new'];
}
