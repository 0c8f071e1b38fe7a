import * as v from 'valibot';
import { t } from '../../../lib/words';
import { RecordStore } from '../../../platform/record-store';
import { tableChoices, type BestTimes, type Tally } from '../rules/records';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const latestDate = 8.64e15;

/** One record for each table, under its `tableId`. */
export const bestTimes = new RecordStore<BestTimes>({
  kind: 'minesweeper-best-times',
  get description() {
    return t('best times');
  },
  version: 1,
  schema: v.object({
    kind: v.string(),
    level: v.string(),
    choices: v.array(v.picklist(tableChoices)),
    flagless: v.optional(v.boolean()),
    times: v.array(
      v.object({
        id: v.string(),
        name: v.string(),
        date: v.pipe(count, v.maxValue(latestDate)),
        milliseconds: count,
        bbbv: count,
        paused: v.optional(v.boolean()),
      }),
    ),
  }),
});

/** One record for each kind and level, under `kind/level`. */
export const tallies = new RecordStore<Tally>({
  kind: 'minesweeper-tally',
  get description() {
    return t('Minesweeper statistics');
  },
  version: 1,
  schema: v.object({
    played: count,
    won: count,
    streak: count,
    longestStreak: count,
    times: v.array(count),
    cleared: v.optional(v.boolean()),
  }),
});
