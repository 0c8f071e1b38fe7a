import { after } from '../../../platform/clock';
import { unlessUnreadable } from '../../../platform/record-store';
import { dayAt, momentOf, type Moment } from '../rules/daily/calendar';
import type { Day } from '../rules/daily/day';
import type { FirstTry } from '../rules/daily/first-try';
import { streakOf, type Streak } from '../rules/daily/streak';
import { firstTries, triedDays } from './daily-tries';

const clockGap = 30_000;
const readClock = (): Moment => momentOf(new Date());

/** The days that have been played and today's date, for a window. It follows other tabs, and midnight. */
export class Diary {
  /** Missing until they have been read. */
  tries?: ReadonlyMap<Day, FirstTry> = $state.raw();
  private now = $state.raw(readClock());
  readonly today: Day = $derived(dayAt(this.now));
  readonly streak?: Streak = $derived(this.tries && streakOf(this.tries, this.now));

  async read(): Promise<void> {
    this.tries = (await unlessUnreadable(triedDays())) ?? this.tries;
  }

  follow(signal: AbortSignal): void {
    const look = (): void => void (this.now = readClock());
    const keepLooking = (): void => {
      look();
      after(clockGap, signal, keepLooking);
    };
    keepLooking();
    document.addEventListener('visibilitychange', look, { signal });
    firstTries.onChange(() => void this.read().then(look), signal);
    void this.read();
  }
}
