import type { Day } from './day';

const [minute, dayLength] = [60_000, 86_400_000];
/** Kiritimati's, where each date begins first. */
const earliestZone = 14 * 60;

/** A reading of the device's clock. */
export interface Moment {
  /** Milliseconds since 1970. */
  time: number;
  /** Minutes ahead of UTC. */
  zone: number;
}

export function momentOf(date: Date): Moment {
  return { time: date.getTime(), zone: 0 - date.getTimezoneOffset() };
}

export function dayAt({ time, zone }: Moment): Day {
  return new Date(time + zone * minute).toISOString().slice(0, 10);
}

/** From 1 January 1970. */
export function numberOf(day: Day): number {
  return Date.parse(day) / dayLength;
}

export function daysAfter(day: Day, count: number): Day {
  return dayAt({ time: Date.parse(day) + count * dayLength, zone: 0 });
}

/** A friend further east may already have tomorrow's board. */
export function hasBegunAnywhere(day: Day, { time }: Moment): boolean {
  return day <= dayAt({ time, zone: earliestZone });
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export function monthOf(day: Day): Day[] {
  const month = day.slice(0, 8);
  return Array.from({ length: 31 }, (_, n) => daysAfter(`${month}01`, n)).filter((other) =>
    other.startsWith(month),
  );
}
