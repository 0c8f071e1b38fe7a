import * as v from 'valibot';
import { t } from '../../../lib/words';
import { RecordStore } from '../../../platform/record-store';
import { writeTogether, type Change } from '../../../platform/writes';
import type { Recording } from '../rules/moves';
import { lossCauses, type GameFigures } from '../rules/progress/game-figures';
import { bestOf, tableId } from '../rules/records';
import type { Study } from '../solver/study';
import { declaredChoices } from './choices';
import { newestFirst, pastGames, playerOf, replays, type PastGame } from './past-games';
import { bestTimes, tallies } from './records';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** One for every finished game, under its past game's id. They outlast the replays. */
export const gameFigures = new RecordStore<GameFigures>({
  kind: 'minesweeper-game-figures',
  get description() {
    return t('figures of Minesweeper games');
  },
  version: 1,
  schema: v.object({
    date: v.pipe(count, v.maxValue(8.64e15)),
    listedAt: v.optional(count),
    kind: v.string(),
    level: v.optional(v.string()),
    width: count,
    height: count,
    mines: count,
    aside: v.optional(v.picklist(['helped', 'practice'])),
    won: v.boolean(),
    milliseconds: count,
    bbbv: count,
    solved: count,
    clicks: count,
    left: count,
    right: count,
    chords: count,
    wasted: count,
    flagless: v.boolean(),
    noGuessing: v.boolean(),
    zini: v.optional(count),
    cause: v.optional(v.picklist(lossCauses)),
  }),
});

/** Each write has an open window read every game again, so games are written in batches. */
const gamesInBatch = 25;

/** Keeps the figures of every stored replay that has not been studied. */
export async function fillInFigures(
  study: (recording: Recording) => Promise<Study | undefined>,
): Promise<void> {
  const waiting = newestFirst(await pastGames.list())
    .filter(([, game]) => !game.studied)
    .reverse();
  while (waiting.length > 0) {
    const changes: Change[] = [];
    for (const [id, game] of waiting.splice(0, gamesInBatch)) {
      const recording = await replays.get(id);
      const found = recording && (await study(recording));
      if (found) changes.push(...(await entering(id, game, recording, found)));
    }
    if (changes.length > 0) await writeTogether(changes);
  }
}

async function entering(
  id: string,
  { date, listedAt, kind, level, width, height, aside }: PastGame,
  { setUp }: Recording,
  { figures, flaglessTable, paused }: Study,
): Promise<Change[]> {
  const about = { date, listedAt, kind, level, width, height, mines: setUp.size.mineCount, aside };
  const changes = [
    // Another tab may have studied it meanwhile, or reset the statistics.
    pastGames.expecting(id, (game) => !game?.studied),
    markingStudied(id),
    gameFigures.putting(id, { ...figures, ...about }),
  ];
  if (!flaglessTable) return changes;
  const { milliseconds, bbbv } = figures;
  const name = (await playerOf(id)) || declaredChoices.playerName.initial;
  const time = { id, name, date, milliseconds, bbbv, paused };
  return [
    ...changes,
    // The player may be typing their name, so it is read again as part of the write.
    pastGames.updating(id, (game) => void (time.name = game?.player ?? name)),
    bestTimes.updating(tableId(flaglessTable), (old) => ({
      ...flaglessTable,
      times: bestOf(...(old?.times ?? []), time),
    })),
  ];
}

function markingStudied(id: string): Change {
  return pastGames.updating(id, (game) => game && { ...game, studied: true });
}

/** The replays stay, and are marked so that their figures do not come back. */
export async function forgetStatistics(): Promise<void> {
  const ids = [...(await pastGames.list()).keys()];
  await writeTogether([
    tallies.deletingAll(),
    gameFigures.deletingAll(),
    ...ids.map(markingStudied),
  ]);
}
