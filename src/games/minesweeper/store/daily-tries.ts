import * as v from 'valibot';
import { t } from '../../../lib/words';
import { recordsBackupPart, type BackupPart } from '../../../platform/backup-part';
import { askToKeepStorage } from '../../../platform/persistence';
import { RecordStore, unlessUnreadable } from '../../../platform/record-store';
import { writeTogether } from '../../../platform/writes';
import { momentOf } from '../rules/daily/calendar';
import { isDay, type Day } from '../rules/daily/day';
import { firstTryOf, isWin, outcomes, type FirstTry } from '../rules/daily/first-try';
import type { State } from '../rules/state';

/** A newcomer is not troubled about storage. */
const daysWorthKeeping = 3;
const finite = v.pipe(v.number(), v.finite());

/** By day. */
export const firstTries = new RecordStore<FirstTry>({
  kind: 'minesweeper-day',
  get description() {
    return t('results of daily boards');
  },
  version: 1,
  schema: v.object({
    time: finite,
    zone: finite,
    outcome: v.picklist(outcomes),
    milliseconds: v.pipe(finite, v.minValue(0)),
    percent: v.pipe(finite, v.minValue(0), v.maxValue(100)),
    paused: v.boolean(),
  }),
});

export async function triedDays(): Promise<Map<Day, FirstTry>> {
  return new Map([...(await firstTries.list())].filter(([day]) => isDay(day)));
}

/** Keeps a daily game that has ended or is being given up, unless its day has been tried before. */
export async function keepIfFirstTry(state: State): Promise<void> {
  const { day } = state.setUp;
  if (!day) return;
  const tried = firstTryOf(state, momentOf(new Date()));
  await writeTogether([firstTries.updating(day, (old) => (old ? undefined : tried))]);
  const days = await unlessUnreadable(triedDays());
  const isNewWin = isWin(tried) && days?.get(day)?.time === tried.time;
  if (isNewWin && days.size >= daysWorthKeeping) await askToKeepStorage();
}

export const firstTriesBackupPart: BackupPart = recordsBackupPart(
  { store: firstTries },
  (here, backedUp) => (backedUp.time < here.time ? backedUp : here),
  (count) =>
    t('Take the first try at {count, plural, one {# daily board} other {# daily boards}}.', {
      count,
    }),
);
