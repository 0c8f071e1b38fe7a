/** A date on the calendar, in no time zone, as `2026-12-29`. Days sort as text. */
export type Day = string;

export function isDay(text: string): boolean {
  // A browser may read 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !!new Date(text).toJSON()?.startsWith(text);
}
