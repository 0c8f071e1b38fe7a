import * as v from 'valibot';
import { writeTogether } from '../../../../platform/changes';
import { sections, type Keepsake } from '../../../../platform/keepsake';
import { Shelf } from '../../../../platform/storage';
import { entrySchema, isSound, setUpSchema } from '../../formats/recording';
import type { Recording } from '../../rules/play';
import { bestTimes } from '../records/stored-records';
import { counted } from '../speech';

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
});

export type PastGame = v.InferOutput<typeof summary>;

/** Enough to list a game without loading it. A best time's id is that of its game. */
export const pastGames = new Shelf<PastGame>({
  kind: 'minesweeper-past-game',
  description: 'past games of Minesweeper',
  version: 1,
  schema: summary,
});

export const replays = new Shelf<Recording>({
  kind: 'minesweeper-replay',
  description: 'replays',
  version: 1,
  schema: v.pipe(
    v.object({ setUp: setUpSchema, log: v.array(entrySchema) }),
    v.check((recording) => isSound(recording)),
  ),
});

export function newestFirst(games: ReadonlyMap<string, PastGame>): [string, PastGame][] {
  return [...games].sort(([, a], [, b]) => b.date - a.date);
}

/** Also lets go of those that are now neither recent nor a best time. */
export async function keepReplay(id: string, game: PastGame, recording: Recording): Promise<void> {
  const key = (await lossTakenBack(game, recording)) ?? id;
  await writeTogether([pastGames.putting(key, game), replays.putting(key, recording)]);
  const older = newestFirst(await pastGames.list()).slice(gamesKept);
  if (older.length === 0) return;
  const best = new Set(
    [...(await bestTimes.list()).values()].flatMap(({ times }) => times.map((time) => time.id)),
  );
  const spent = older.map(([old]) => old).filter((old) => !best.has(old));
  if (spent.length > 0)
    await writeTogether(spent.flatMap((old) => [pastGames.deleting(old), replays.deleting(old)]));
}

/** A game that went on after Take back was kept at its loss, and is still one game. */
async function lossTakenBack({ kind }: PastGame, { log }: Recording): Promise<string | undefined> {
  if (!log.some(({ type }) => type === 'takeBack')) return undefined;
  const [id, latest] =
    newestFirst(await pastGames.list()).find(([, game]) => game.kind === kind) ?? [];
  if (!id || latest?.won) return undefined;
  const minesIn = (entries: Recording['log'] = []): string =>
    String(entries.find((entry) => entry.type === 'lay')?.mines);
  return minesIn((await replays.get(id))?.log) === minesIn(log) ? id : undefined;
}

export const replaysKeepsake: Keepsake = {
  sections: sections({ shelf: pastGames }, { shelf: replays }),

  async merge(backup) {
    const here = await pastGames.list();
    const recordings = backup({ shelf: replays });
    const changes = [...backup({ shelf: pastGames })].flatMap(([id, game]) => {
      const recording = recordings.get(id);
      return recording && !here.has(id)
        ? [pastGames.putting(id, game), replays.putting(id, recording)]
        : [];
    });
    return { changes, words: `add ${counted(changes.length / 2, 'replay')}` };
  },
};
