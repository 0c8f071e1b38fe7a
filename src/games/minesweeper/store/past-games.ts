import * as v from 'valibot';
import { t } from '../../../lib/words';
import { sections, type BackupPart } from '../../../platform/backup-part';
import { RecordStore, unlessUnreadable } from '../../../platform/record-store';
import { writeTogether } from '../../../platform/writes';
import { fitsItsField, moveSchema, setUpSchema } from '../formats/recording';
import type { Recording } from '../rules/moves';
import { listedDateOf } from '../rules/progress/game-figures';
import type { BestTime } from '../rules/records';
import { bestTimes } from './records';

export const gamesKept = 100;
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const summary = v.object({
  date: v.pipe(count, v.maxValue(8.64e15)),
  kind: v.string(),
  level: v.optional(v.string()),
  width: count,
  height: count,
  won: v.boolean(),
  milliseconds: count,
  /** Why it entered no records. */
  aside: v.optional(v.picklist(['helped', 'practice'])),
  /** Higher for a later game, whatever the clock said. The first release stored none. */
  order: v.optional(v.pipe(v.number(), v.integer())),
  /** For its figures, which are listed by date among those of other browsers. */
  listedAt: v.optional(count),
  player: v.optional(v.string()),
  /** The rest is as it stood at the loss, and the replay goes on past it. */
  takenBack: v.optional(v.boolean()),
  /** Its figures have been taken from its replay, which is kept at least until then. */
  studied: v.optional(v.boolean()),
});

export type PastGame = v.InferOutput<typeof summary>;

/** Enough to list a game without loading it. A best time's id is that of its game. */
export const pastGames = new RecordStore<PastGame>({
  kind: 'minesweeper-past-game',
  get description() {
    return t('past games of Minesweeper');
  },
  version: 1,
  schema: summary,
});

export const replays = new RecordStore<Recording>({
  kind: 'minesweeper-replay',
  get description() {
    return t('replays');
  },
  version: 1,
  schema: v.pipe(
    v.object({ setUp: setUpSchema, log: v.array(moveSchema) }),
    v.check((recording) => fitsItsField(recording)),
  ),
});

const orderOf = (game: PastGame): number => game.order ?? 0;

export function newestFirst(games: ReadonlyMap<string, PastGame>): [string, PastGame][] {
  return [...games].sort(([, a], [, b]) => orderOf(b) - orderOf(a) || b.date - a.date);
}

/**
 * Stores a finished game as the newest, and deletes those that are now neither recent nor a best
 * time. A game that went on after Take back is still the one that was lost: only its replay grows.
 */
export async function keepReplay(id: string, game: PastGame, recording: Recording): Promise<void> {
  const loss = wasTakenBack(recording)
    ? await unlessUnreadable(findPastGame(recording))
    : undefined;
  if (loss) {
    const [lossId, lost] = loss;
    await writeTogether([
      pastGames.updating(lossId, (latest = lost) => ({ ...latest, takenBack: true })),
      replays.putting(lossId, recording),
    ]);
    return;
  }
  const stored = await unlessUnreadable(pastGames.list());
  const earlier = newestFirst(stored ?? new Map());
  // If the others cannot be read, the date is at least higher than any count of games.
  const order = stored ? (earlier[0]?.[1].order ?? 0) + 1 : game.date;
  const latest = Math.max(-1, ...earlier.map(([, other]) => listedDateOf(other)));
  const listedAt = game.date > latest ? undefined : latest + 1;
  await writeTogether([
    pastGames.putting(id, { ...game, order, listedAt }),
    replays.putting(id, recording),
  ]);
  await unlessUnreadable(prune(earlier.slice(gamesKept - 1)));
}

async function prune(games: [string, PastGame][]): Promise<void> {
  if (games.length === 0) return;
  const best = await bestTimesById();
  const spent: string[] = [];
  for (const [id, { studied }] of games)
    if (!best.has(id) && (studied || !(await replays.has(id)))) spent.push(id);
  if (spent.length > 0)
    await writeTogether(spent.flatMap((id) => [pastGames.deleting(id), replays.deleting(id)]));
}

async function bestTimesById(): Promise<Map<string, BestTime>> {
  const times = [...(await bestTimes.list()).values()].flatMap((table) => table.times);
  return new Map(times.map((time) => [time.id, time]));
}

export function wasTakenBack({ log }: Recording): boolean {
  return log.some(({ type }) => type === 'takeBack');
}

/** The stored game with the same mines, which first ended at the same moment. */
export async function findPastGame(recording: Recording): Promise<[string, PastGame] | undefined> {
  const wanted = fingerprintOf(recording);
  for (const [id, game] of newestFirst(await pastGames.list())) {
    const stored = game.kind === recording.setUp.kind ? await replays.get(id) : undefined;
    if (stored && fingerprintOf(stored) === wanted) return [id, game];
  }
  return undefined;
}

function fingerprintOf({ log }: Recording): string {
  const takenBackAt = log.findIndex(({ type }) => type === 'takeBack');
  const length = takenBackAt < 0 ? log.length : takenBackAt;
  const mines = log.find((move) => move.type === 'lay')?.mines;
  return JSON.stringify([mines, length, log[length - 1]?.time]);
}

/** Empty if it is not known: the first release named only the players of best times. */
export async function playerOf(id: string): Promise<string> {
  return (await bestTimesById()).get(id)?.name ?? (await pastGames.get(id))?.player ?? '';
}

/**
 * What to add to the order of a backup's games. They line up at the newest game that both have;
 * with none in common they go behind, so that a restore cannot push out what was played here.
 */
function orderShift(here: Map<string, PastGame>, backedUp: Map<string, PastGame>): number {
  const theirs = newestFirst(backedUp);
  for (const [id, game] of theirs) {
    const same = here.get(id);
    if (same) return orderOf(same) - orderOf(game);
  }
  const oldest = newestFirst(here).at(-1);
  return oldest && theirs.length > 0 ? orderOf(oldest[1]) - 1 - orderOf(theirs[0][1]) : 0;
}

export const replaysBackupPart: BackupPart = {
  sections: sections({ store: pastGames }, { store: replays }),

  async merge(backup) {
    const here = await pastGames.list();
    const recordings = backup({ store: replays });
    const backedUp = backup({ store: pastGames });
    const shift = orderShift(here, backedUp);
    const changes = [...backedUp].flatMap(([id, stored]) => {
      const game = shift === 0 ? stored : { ...stored, order: orderOf(stored) + shift };
      const recording = recordings.get(id);
      return recording && !here.has(id)
        ? [pastGames.putting(id, game), replays.putting(id, recording)]
        : [];
    });
    const added = changes.length / 2;
    const words =
      here.size + added > gamesKept
        ? t(
            'Add {added, plural, one {# replay} other {# replays}}. Games keeps only the last {gamesKept}.',
            { added, gamesKept },
            'Games is the list of past games',
          )
        : t('Add {added, plural, one {# replay} other {# replays}}.', { added });
    return { changes, words };
  },
};
