import type { Change, PlainChange } from './change';
import { onChange, type Listener } from './change-listeners';
import { heldChanges, withHeld, writeTogether } from './writes';
import { reportProblem, StorageError, transact, unawaited, type StoredRecord } from './database';
import { covers, keysOf, type RecordRange } from './record-range';
import { readRecord, type StoredFormat } from './stored-format';

/**
 * The records of one format. A write never rejects: what the browser will not store is reported
 * and held in memory, so the games play on. A read that fails throws a `StorageError`, so that it
 * is never taken for an empty one. Values must be plain data, not Svelte proxies.
 */
export class RecordStore<T> {
  /** The ids under which a newer release's records were found. */
  private readonly newer = new Set<string>();

  constructor(readonly format: StoredFormat<T>) {}

  async get(id: string): Promise<T | undefined> {
    return (await this.read(this.only(id))).get(id);
  }

  /** Every record whose id starts with the prefix, in order of id. */
  list(prefix = ''): Promise<Map<string, T>> {
    return this.read(this.startingWith(prefix));
  }

  /** Cheaper than `get` for a large record. */
  async has(id: string): Promise<boolean> {
    const range = this.only(id);
    const count = await transact('readonly', ({ records }) => records.count(keysOf(range)));
    const change = heldChanges().findLast((held) => covers(held, range));
    return change ? change.type !== 'delete' : count > 0;
  }

  async put(id: string, value: T): Promise<void> {
    await this.update(id, () => value);
  }

  /** Reads and writes in one transaction, so that another tab's change is never lost. */
  async update(id: string, change: (value: T | undefined) => T): Promise<T> {
    let latest: { value: T } | undefined;
    const noting = (old: T | undefined): T => (latest = { value: change(old) }).value;
    const outcome = await writeTogether([this.updating(id, noting)]);
    if (outcome === 'held') await unlessUnreadable(this.get(id));
    // With nothing to read, the change is made to what memory holds.
    if (!latest) withHeld(this.only(id), []);
    return latest ? latest.value : change(undefined);
  }

  async delete(id: string): Promise<void> {
    await writeTogether([this.deleting(id)]);
  }

  async deleteAll(prefix = ''): Promise<void> {
    await writeTogether([this.deletingAll(prefix)]);
  }

  /** For `writeTogether`, as are the next four. It does not look at what it replaces. */
  putting(id: string, value: T): Change & PlainChange {
    return { ...this.changing(this.only(id)), type: 'put', record: this.record(id, value) };
  }

  deleting(id: string): Change & PlainChange {
    return { ...this.changing(this.only(id)), type: 'delete' };
  }

  deletingAll(prefix = ''): Change & PlainChange {
    return { ...this.changing(this.startingWith(prefix)), type: 'delete' };
  }

  /** A change that gives nothing leaves the record as it is. It may be called more than once. */
  updating(id: string, change: (value: T | undefined) => T | undefined): Change {
    return {
      ...this.changing(this.only(id)),
      type: 'update',
      isDamaged: (old) => 'problem' in readRecord(this.format, old),
      revise: (old) => {
        const reading = old ? readRecord(this.format, old) : { value: undefined };
        if ('problem' in reading) this.report(reading.problem);
        if ('problem' in reading && reading.problem === 'newer') return old;
        const value = change('value' in reading ? reading.value : undefined);
        return value === undefined ? old : this.record(id, value);
      },
    };
  }

  /** Has the whole write refused unless the record is as the writer last saw it. */
  expecting(id: string, isAsSeen: (value: T | undefined) => boolean): Change {
    return {
      ...this.changing(this.only(id)),
      type: 'expect',
      holds: (stored) => {
        const reading = stored ? readRecord(this.format, stored) : { value: undefined };
        return 'value' in reading && isAsSeen(reading.value);
      },
    };
  }

  /** Calls the listener after this tab or another has changed any of these records. */
  onChange(listener: Listener, signal?: AbortSignal): void {
    onChange(this.format.kind, listener, signal);
  }

  /** For records that each read well, but make no sense together. */
  async keepAside(prefix: string): Promise<void> {
    const isOurs = ({ version }: StoredRecord): boolean => version <= this.format.version;
    await this.moveAside(this.startingWith(prefix), isOurs);
    this.report('damaged');
  }

  private async read(range: RecordRange): Promise<Map<string, T>> {
    const found = new Map<string, T>();
    for (const record of withHeld(range, await storedIn(range))) {
      const reading = readRecord(this.format, record);
      if ('value' in reading) found.set(record.id, reading.value);
      else await this.passOver(record.id, reading.problem);
    }
    return found;
  }

  private async passOver(id: string, problem: 'damaged' | 'newer'): Promise<void> {
    if (problem === 'newer') this.newer.add(id);
    // It is read again, as another tab may have replaced it meanwhile.
    else
      await this.moveAside(this.only(id), (again) => 'problem' in readRecord(this.format, again));
    this.report(problem);
  }

  private async moveAside(
    range: RecordRange,
    isDamaged: (record: StoredRecord) => boolean,
  ): Promise<void> {
    const moving = transact('readwrite', async ({ records, damaged }) => {
      for (const record of (await records.getAll(keysOf(range))).filter(isDamaged)) {
        unawaited(damaged.add(record));
        unawaited(records.delete(keysOf(record)));
      }
    });
    await moving.catch(({ failure }: StorageError) => reportProblem({ type: failure }));
  }

  private changing(range: RecordRange): RecordRange & Pick<Change, 'withheld' | 'disposable'> {
    const withheld = [...this.newer].some((id) => covers(range, this.only(id)));
    return { ...range, withheld, disposable: this.format.disposable };
  }

  private record(id: string, value: T): StoredRecord {
    const data = this.format.encode ? this.format.encode(value) : value;
    return { kind: this.format.kind, id, version: this.format.version, data };
  }

  private report(type: 'damaged' | 'newer'): void {
    reportProblem({ type, description: this.format.description });
  }

  private only(id: string): RecordRange {
    return { kind: this.format.kind, id };
  }

  private startingWith(prefix: string): RecordRange {
    return { kind: this.format.kind, id: prefix, isPrefix: true };
  }
}

/** Where the browser allows no storage at all, there is truly nothing but what memory holds. */
export async function storedIn(range: RecordRange): Promise<StoredRecord[]> {
  try {
    return await transact('readonly', ({ records }) => records.getAll(keysOf(range)));
  } catch (error) {
    const { failure } = error as StorageError;
    reportProblem({ type: failure });
    if (failure === 'blocked') return [];
    throw error;
  }
}

/** For a read that play can do without. The player has been told that storage is failing. */
export async function unlessUnreadable<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof StorageError) return undefined;
    throw error;
  }
}
