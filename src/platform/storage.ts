import * as v from 'valibot';
import { reportProblem, withDatabase, type StoredRecord } from './database';

/** One kind of stored record. */
export interface StoredFormat<T> {
  kind: string;
  /** What a message calls these records, such as "card sets". */
  description: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  /** Brings data of an earlier version up to this one. */
  migrate?: (data: unknown, version: number) => unknown;
}

type Reading<T> = { value: T } | { problem: 'damaged' | 'newer' };

function read<T>(format: StoredFormat<T>, record: StoredRecord): Reading<T> {
  if (record.version > format.version) return { problem: 'newer' };
  try {
    const current = record.version === format.version;
    const data = current ? record.data : format.migrate?.(record.data, record.version);
    return { value: v.parse(format.schema, data) };
  } catch {
    return { problem: 'damaged' };
  }
}

/**
 * The records of one format. No method rejects: what the browser will not store is reported and
 * held in memory, so the games play on. Values must be plain data, not Svelte proxies.
 */
export class Shelf<T> {
  private readonly unsaved = new Map<string, T>();

  constructor(private readonly format: StoredFormat<T>) {}

  async get(id: string): Promise<T | undefined> {
    if (this.unsaved.has(id)) return this.unsaved.get(id);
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
    for (const [id, value] of this.unsaved) if (id.startsWith(prefix)) found.set(id, value);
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
        const old = record && read(this.format, record);
        if (record && old && 'problem' in old) {
          this.report(old.problem);
          if (old.problem === 'newer') return undefined;
          await transaction.objectStore('damaged').add(record);
        }
        const value = change(
          this.unsaved.get(id) ?? (old && 'value' in old ? old.value : undefined),
        );
        await records.put({
          kind: this.format.kind,
          id,
          version: this.format.version,
          data: value,
        });
        return { value };
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
    if (stored) {
      this.unsaved.delete(id);
      return stored.value;
    }
    const value = change(await this.get(id));
    this.unsaved.set(id, value);
    return value;
  }

  async delete(id: string): Promise<void> {
    this.unsaved.delete(id);
    await withDatabase((database) => database.delete('records', this.key(id)));
  }

  async deleteAll(prefix = ''): Promise<void> {
    for (const id of this.unsaved.keys()) if (id.startsWith(prefix)) this.unsaved.delete(id);
    await withDatabase((database) => database.delete('records', this.range(prefix)));
  }

  private async accept(record: StoredRecord): Promise<T | undefined> {
    const reading = read(this.format, record);
    if ('value' in reading) return reading.value;
    if (reading.problem === 'damaged') await this.keepAside(record.id);
    this.report(reading.problem);
    return undefined;
  }

  private async keepAside(id: string): Promise<void> {
    await withDatabase(async (database) => {
      const transaction = database.transaction(['records', 'damaged'], 'readwrite');
      const records = transaction.objectStore('records');
      const move = async (): Promise<void> => {
        // Read again, as another tab may have replaced it meanwhile.
        const record = await records.get(this.key(id));
        if (!record || 'value' in read(this.format, record)) return;
        await transaction.objectStore('damaged').add(record);
        await records.delete(this.key(id));
      };
      await Promise.all([move(), transaction.done]);
    });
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
