import * as v from 'valibot';
import type { StoredRecord } from './database';

/** Brings data of an earlier version up to the present one. */
export type Migration = (data: unknown, version: number) => unknown;

/** One kind of stored record. */
export interface StoredFormat<T> {
  kind: string;
  /** What a message calls these records, such as "card sets". */
  description: string;
  version: number;
  schema: v.GenericSchema<unknown, T>;
  migrate?: Migration;
  /** Undoes what the schema transforms. */
  encode?(value: T): unknown;
  /** Nobody would miss it: leaving the page before it is stored asks nothing. */
  disposable?: boolean;
}

export type Reading<T> = { value: T } | { problem: 'damaged' | 'newer' };

export function readRecord<T>(format: StoredFormat<T>, record: StoredRecord): Reading<T> {
  if (record.version > format.version) return { problem: 'newer' };
  try {
    const current = record.version === format.version;
    const data = current ? record.data : format.migrate?.(record.data, record.version);
    return { value: v.parse(format.schema, data) };
  } catch {
    return { problem: 'damaged' };
  }
}
