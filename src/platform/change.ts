import { unawaited, type StoredRecord, type Stores } from './database';
import { keysOf, type RecordRange } from './record-range';

/** A change that needs no reading, so that it can be handed to a worker. */
export type PlainChange = RecordRange &
  ({ type: 'put'; record: StoredRecord } | { type: 'delete' });

interface Update extends RecordRange {
  type: 'update';
  /** Giving back the same record, or none, writes nothing. */
  revise(old: StoredRecord | undefined): StoredRecord | undefined;
  isDamaged(old: StoredRecord): boolean;
}

/** A condition on a stored record. If it does not hold, none of the write is made. */
interface Expectation extends RecordRange {
  type: 'expect';
  holds(stored: StoredRecord | undefined): boolean;
}

/** A part of a write that has yet to be made. A store gives these. */
export type Change = (PlainChange | Update | Expectation) & {
  /** It would overwrite what a newer release stored, so it is only held in memory. */
  withheld?: boolean;
  /** Leaving the page before it is stored needs no warning. */
  disposable?: boolean;
};

export function isPlain(change: Change): change is Change & PlainChange {
  return change.type === 'put' || change.type === 'delete';
}

/** Makes the changes in order, unless an expectation fails. Says whether it made them. */
export async function makeChanges(changes: Change[], stores: Stores): Promise<boolean> {
  const { records, damaged } = stores;
  for (const change of changes) {
    if (change.type === 'expect' && !change.holds(await records.get(keysOf(change)))) return false;
  }
  for (const change of changes) {
    if (change.type === 'put') unawaited(records.put(change.record));
    if (change.type === 'delete') unawaited(records.delete(keysOf(change)));
    if (change.type !== 'update') continue;
    const old = await records.get(keysOf(change));
    const revised = change.revise(old);
    if (!revised || revised === old) continue;
    if (old && change.isDamaged(old)) unawaited(damaged.add(old));
    unawaited(records.put(revised));
  }
  // Without this the browser waits for the page, which may be about to close.
  records.transaction.commit();
  return true;
}
