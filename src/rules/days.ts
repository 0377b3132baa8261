/** A calendar date as days since 1970, which no time zone or change of clocks can shift. */
export type Day = number;

export const DAY_MS = 86_400_000;

/** The date that the device's calendar shows at a moment. */
export function dayOf(moment: Date): Day {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;
}

/** Midnight of that date in UTC, for formatting in that zone. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY_MS);
}

export function isoOf(day: Day): string {
  return dateOf(day).toISOString().slice(0, 10);
}

export function parseDay(iso: string): Day | undefined {
  const day = Date.parse(iso) / DAY_MS;
  return Number.isInteger(day) && isoOf(day) === iso ? day : undefined;
}
