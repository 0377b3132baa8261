import { create } from 'zustand';
import { dayOf, type Day } from '../rules/days.ts';

/** Timers stand still while a device sleeps, so one set for midnight would come late. */
const LOOK_EVERY_MS = 10_000;

/** The date on the device's calendar. It follows midnight, and a page that is resumed days later. */
export const useToday = create<Day>(() => dayOf(new Date()));

export function today(): Day {
  useToday.setState(dayOf(new Date()), true);
  return useToday.getState();
}

setInterval(today, LOOK_EVERY_MS);
document.addEventListener('visibilitychange', today);
for (const type of ['focus', 'pageshow', 'hashchange']) addEventListener(type, today);
