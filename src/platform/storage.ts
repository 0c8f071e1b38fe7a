import { announceChange, onChange, writeTogether, type Change, type Listener } from './changes';
import { reportProblem, withDatabase, type Records, type StoredRecord } from './database';
import { readRecord, type StoredFormat } from './stored-format';

/**
 * The records of one format. No method rejects: what the browser will not store is reported and
 * held in memory, so the games play on. Values must be plain data, not Svelte proxies.
 */
export class Shelf<T> {
  /** `redo` makes the same changes to whatever another tab has stored meanwhile. */
  private readonly unsaved = new Map<string, { value: T; redo: (stored: T | undefined) => T }>();
  /** The ids under which a newer release's records were found. */
  private readonly newer = new Set<string>();

  constructor(readonly format: StoredFormat<T>) {}

  async get(id: string): Promise<T | undefined> {
    if (this.unsaved.has(id)) return this.unsaved.get(id)?.value;
    const record = await withDatabase((database) => database.get('records', this.key(id)));
    return record && this.accept(record);
  }

  /** Every record whose id starts with the prefix, in order of id. */
  async list(prefix = ''): Promise<Map<string, T>> {
    const records = await withDatabase((database) =>
      database.getAll('records', this.range(prefix)),
    );
    const found = new Map<string, T>();
    for (const record of records ?? []) {
      const value = await this.accept(record);
      if (value !== undefined) found.set(record.id, value);
    }
    for (const [id, { value }] of this.unsaved) if (id.startsWith(prefix)) found.set(id, value);
    return found;
  }

  async put(id: string, value: T): Promise<void> {
    await this.update(id, () => value);
  }

  /** Reads and writes in one transaction, so that another tab's change is never lost. */
  async update(id: string, change: (value: T | undefined) => T): Promise<T> {
    const stored = await withDatabase(async (database) => {
      const transaction = database.transaction(['records', 'damaged'], 'readwrite');
      const records = transaction.objectStore('records');
      const write = async (): Promise<{ value: T } | undefined> => {
        const record = await records.get(this.key(id));
        const old = record && readRecord(this.format, record);
        if (record && old && 'problem' in old) {
          this.report(old.problem);
          if (old.problem === 'newer') return undefined;
          await transaction.objectStore('damaged').add(record);
        }
        const found = old && 'value' in old ? old.value : undefined;
        const held = this.unsaved.get(id);
        const value = change(held ? held.redo(found) : found);
        await records.put(this.record(id, value));
        return { value };
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    const value = stored ? stored.value : await this.holdChange(id, change);
    if (stored) this.unsaved.delete(id);
    announceChange([this.format.kind]);
    return value;
  }

  async delete(id: string): Promise<void> {
    await writeTogether([this.deleting(id)]);
  }

  async deleteAll(prefix = ''): Promise<void> {
    await writeTogether([this.deletingAll(prefix)]);
  }

  /** For `writeTogether`, as are the next two. It does not look at what it replaces. */
  putting(id: string, value: T): Change {
    return this.change(
      (other) => other === id,
      (records) => records.put(this.record(id, value)),
      (stored) => stored || this.unsaved.set(id, { value, redo: () => value }),
    );
  }

  deleting(id: string): Change {
    return this.change(
      (other) => other === id,
      (records) => records.delete(this.key(id)),
    );
  }

  deletingAll(prefix = ''): Change {
    return this.change(
      (other) => other.startsWith(prefix),
      (records) => records.delete(this.range(prefix)),
    );
  }

  /** Changes nothing, but tells if a record that should be there has gone. */
  expecting(id: string, onMissing: () => void): Change {
    return this.change(
      () => false,
      async (records) => (await records.count(this.key(id))) || onMissing(),
    );
  }

  /** Calls the listener after this tab or another has changed any of these records. */
  onChange(listener: Listener, signal?: AbortSignal): void {
    onChange(this.format.kind, listener, signal);
  }

  /** For records that each read well, but make no sense together. */
  async keepAside(prefix: string): Promise<void> {
    await this.moveAside(this.range(prefix), ({ version }) => version <= this.format.version);
    this.report('damaged');
  }

  private async holdChange(id: string, change: (value: T | undefined) => T): Promise<T> {
    const stored = await this.get(id);
    const held = this.unsaved.get(id);
    const value = change(held ? held.value : stored);
    this.unsaved.set(id, { value, redo: (old) => change(held ? held.redo(old) : old) });
    return value;
  }

  private change(
    touches: (id: string) => boolean,
    make: (records: Records) => Promise<unknown>,
    hold?: (stored: boolean) => unknown,
  ): Change {
    return {
      kind: this.format.kind,
      withheld: [...this.newer].some(touches),
      make,
      settle: (stored) => {
        for (const id of this.unsaved.keys()) if (touches(id)) this.unsaved.delete(id);
        hold?.(stored);
      },
    };
  }

  private async accept(record: StoredRecord): Promise<T | undefined> {
    const reading = readRecord(this.format, record);
    if ('value' in reading) return reading.value;
    if (reading.problem === 'newer') this.newer.add(record.id);
    else {
      // It is read again, as another tab may have replaced it meanwhile.
      const isDamaged = (again: StoredRecord): boolean =>
        'problem' in readRecord(this.format, again);
      await this.moveAside(IDBKeyRange.only(this.key(record.id)), isDamaged);
    }
    this.report(reading.problem);
    return undefined;
  }

  private async moveAside(
    range: IDBKeyRange,
    isDamaged: (record: StoredRecord) => boolean,
  ): Promise<void> {
    await withDatabase(async (database) => {
      const transaction = database.transaction(['records', 'damaged'], 'readwrite');
      const records = transaction.objectStore('records');
      const move = async (): Promise<void> => {
        for (const record of (await records.getAll(range)).filter(isDamaged)) {
          await transaction.objectStore('damaged').add(record);
          await records.delete(this.key(record.id));
        }
      };
      await Promise.all([move(), transaction.done]);
    });
  }

  private record(id: string, data: T): StoredRecord {
    return { kind: this.format.kind, id, version: this.format.version, data };
  }

  private report(type: 'damaged' | 'newer'): void {
    reportProblem({ type, description: this.format.description });
  }

  private key(id: string): [string, string] {
    return [this.format.kind, id];
  }

  private range(prefix: string): IDBKeyRange {
    return IDBKeyRange.bound(this.key(prefix), this.key(`${prefix}\uffff`));
  }
}
