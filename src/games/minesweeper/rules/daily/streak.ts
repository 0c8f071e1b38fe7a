import { dayAt, daysAfter, numberOf, type Moment } from './calendar';
import type { Day } from './day';
import { isWin, type FirstTry } from './first-try';

export interface Streak {
  current: number;
  longest: number;
  won: number;
  /** Set if only yesterday's board is missing: the streak that winning it would carry on. */
  atStake?: number;
}

interface Stop {
  day: Day;
  zone: number;
}

/** Summer time moves the clocks by this many minutes, and skips no date. */
const summerTime = 60;

/** It is worked out afresh from the days that were played, so a wrong clock has nothing to wipe. */
export function streakOf(tries: ReadonlyMap<Day, FirstTry>, now: Moment): Streak {
  const played = [...tries]
    .map(([day, tried]) => ({ day, zone: tried.zone, won: isWin(tried), run: { length: 0 } }))
    .sort((a, b) => numberOf(a.day) - numberOf(b.day));
  for (const [n, stop] of played.entries()) {
    if (!stop.won) continue;
    const before = played[n - 1];
    if (before?.won && follows(before, stop)) stop.run = before.run;
    stop.run.length++;
  }

  const today = { day: dayAt(now), zone: now.zone };
  const latest = played.findLast(({ day }) => day <= today.day);
  const totals = {
    longest: played.reduce((most, { run }) => Math.max(most, run.length), 0),
    won: played.filter(({ won }) => won).length,
  };
  if (latest && follows(latest, today)) return { ...totals, current: latest.run.length };
  if (latest?.won && follows(latest, { ...today, day: daysAfter(today.day, -1) }))
    return { ...totals, current: 0, atStake: latest.run.length };
  // Days that were played after today show that the clock has gone back.
  const last = played.at(-1);
  return { ...totals, current: last && last !== latest ? last.run.length : 0 };
}

/** Whether no day was missed between two. Travelling east can skip a date, which is not missed. */
function follows(earlier: Stop, later: Stop): boolean {
  const eastwards = later.zone - earlier.zone;
  const skipped = eastwards > summerTime ? Math.ceil(eastwards / (24 * 60)) : 0;
  return numberOf(later.day) - numberOf(earlier.day) <= 1 + skipped;
}
