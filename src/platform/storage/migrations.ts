/** With each application's own `migrations.ts`, the only code that knows of earlier formats. */
import * as v from 'valibot';
import { Large, type Kind } from './collections.svelte';
import { lastChanges, type Change } from './commits';
import { formatVersion, keyOf, reportProblem, wholeKind, type StoredRecord } from './database';
import { enqueue, read } from './queue';

/** It must give the same ids each time, so that an old backup of this browser adds nothing. */
export type Migration = (old: OldRecords) => void | Promise<void>;

interface Migrating {
  id: string;
  kinds: ReadonlyMap<string, Kind<unknown>>;
  migration?: () => Promise<{ default: Migration }>;
}

type Schema<T> = v.GenericSchema<unknown, T>;
type Reader = (range: IDBKeyRange) => Promise<StoredRecord[]>;

export const ownerOf = ({ kind, id }: StoredRecord): string =>
  kind === 'choices' ? id : kind.split('-')[0];

/** One application's records of version 1, from the database or a backup, and what they become. */
export class OldRecords {
  readonly made: Change[] = [];
  readonly damaged = new Set<StoredRecord>();
  private readonly untaken: Set<StoredRecord>;

  constructor(
    private readonly state: Migrating,
    private readonly records: StoredRecord[],
    private readonly readLong: Reader,
  ) {
    this.untaken = new Set(records);
  }

  /** Takes a kind of small record. A kind that nobody takes is kept as it is. */
  take<T>(kind: string, schema: Schema<T>): Map<string, T> {
    const found = new Map<string, T>();
    for (const record of this.records.filter((one) => one.kind === kind)) {
      const result = v.safeParse(schema, record.data);
      if (result.success) found.set(record.id, result.output);
      else this.damaged.add(record);
      this.untaken.delete(record);
    }
    return found;
  }

  /** Looks at the old records of a large kind or a history, or at one of them. They stay in place. */
  async look<T>(of: Kind<T>, id?: string): Promise<Map<string, T>> {
    const { kind } = of.format;
    const records = await this.readLong(id ? IDBKeyRange.only([kind, id]) : wholeKind(kind));
    return new Map(
      records.flatMap((record): [string, T][] => {
        const reading = of.parse(record);
        return 'value' in reading && record.version === 1 ? [[record.id, reading.value]] : [];
      }),
    );
  }

  put<T>(into: Kind<T> | string, id: string, data: T): void {
    const kind = typeof into === 'string' ? `${this.state.id}-${into}` : into.format.kind;
    this.made.push({ kind, id, put: { version: formatVersion, data } });
  }

  /** Each choice was a field of one record. `revise` is given none if none was ever saved. */
  moveChoices(revise = (chosen: Record<string, unknown> = {}) => chosen): void {
    const chosen = this.take('choices', v.record(v.string(), v.unknown())).get(this.state.id);
    for (const [key, value] of Object.entries(revise(chosen))) this.put('choice', key, value);
  }

  /** A game was a head under its slot, and batches of moves under `slot/run/start`. */
  takeGames<Head, Move>(
    head: Schema<Head>,
    move: Schema<Move>,
  ): { slot: string; run: string; head: Head; moves: Move[] }[] {
    const kind = `${this.state.id}-game`;
    const heads = this.take(kind, v.object({ run: v.string(), head }));
    const batches = this.take(`${kind}-play`, v.array(move));
    return [...heads].flatMap(([slot, { run, head }]) => {
      const moves: Move[] = [];
      const next = (): string => `${slot}/${run}/${String(moves.length).padStart(8, '0')}`;
      for (let batch; (batch = batches.get(next()))?.length;) moves.push(...batch);
      const parts = this.records.filter(
        (one) => one.kind.startsWith(kind) && (one.id === slot || one.id.startsWith(`${slot}/`)),
      );
      // Playing on from a gap would undo the moves after it.
      const hasGap = parts.some(({ id }) => id.includes(run) && id >= next());
      if (hasGap) for (const part of parts) this.damaged.add(part);
      return hasGap ? [] : [{ slot, run, head, moves }];
    });
  }

  /** `name` is that of the kit's `StoredGames`. */
  putGame(name: string, slot: string, id: string, setUp: unknown, moves: unknown[]): void {
    this.put(name, slot, { id, setUp });
    if (moves.length > 0) this.put(`${name}-moves`, `${id}/0`, moves);
  }

  async migrate(): Promise<this> {
    await (await this.state.migration?.())?.default(this);
    for (const record of this.untaken) {
      const into = this.state.kinds.get(record.kind);
      if (into && !(into instanceof Large)) this.put(into, record.id, record.data);
      else this.damaged.add(record);
    }
    return this;
  }
}

/** It is one commit, so if it is cut short or finds no room, the old records are all still there. */
export async function migrateStored(state: Migrating, records: StoredRecord[]): Promise<void> {
  const readLong: Reader = (range) => read([range], (found) => found);
  const { made, damaged } = await new OldRecords(state, records, readLong).migrate();
  const deletions = records.map(({ kind, id }): Change => ({ kind, id }));
  const asides = [...damaged].map((aside): Change => ({ kind: aside.kind, id: aside.id, aside }));
  const [{ kind, id, version }] = records;
  const changes = [...asides, ...lastChanges([...deletions, ...made])];
  enqueue({ changes, migrates: { kind, id, version } });
  for (const record of damaged)
    reportProblem({ type: 'damaged', description: named(state, record) });
}

/** Gives a backup's records of one application in the present format, and names what is damaged. */
export async function migrateBackedUp(
  state: Migrating,
  records: StoredRecord[],
  isLong: (record: StoredRecord) => boolean,
  withMedia: (records: StoredRecord[]) => Promise<StoredRecord[]>,
): Promise<{ records: StoredRecord[]; damaged: string[] }> {
  const old = new Set(records.filter((one) => one.version < formatVersion && !isLong(one)));
  if (old.size === 0) return { records, damaged: [] };
  const readLong: Reader = (range) =>
    withMedia(records.filter((one) => range.includes(keyOf(one))));
  const { made, damaged } = await new OldRecords(state, [...old], readLong).migrate();
  return {
    records: [
      ...records.filter((record) => !old.has(record)),
      ...made.flatMap(({ kind, id, put }) => (put ? [{ kind, id, ...put }] : [])),
    ],
    damaged: [...damaged].map((record) => named(state, record)),
  };
}

function named({ kinds }: Migrating, { kind }: StoredRecord): string {
  return kinds.get(kind)?.format.description() ?? kind;
}
