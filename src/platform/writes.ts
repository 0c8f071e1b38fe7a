import { isPlain, makeChanges, type Change } from './change';
import { announceChange } from './change-listeners';
import { reportProblem, transact, type StorageError, type StoredRecord } from './database';
import { covers, overlaps, type RecordRange } from './record-range';

export type { Change };

/** `held` is in memory until it can be stored. `refused` failed an expectation. */
export type Outcome = 'stored' | 'held' | 'refused';

interface Write {
  changes: Change[];
  /** Called if the write is refused after it was held, when its caller is no longer waiting. */
  rescue?: () => void;
  /** Set while it is being tried again. */
  retry?: Promise<Outcome>;
}

const [firstWait, longestWait] = [2000, 30_000];
/** Writes that the browser would not take, oldest first. Reads see them as if it had. */
let held: Write[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let wait = firstWait;

/** Stores all the changes or none. It never rejects. */
export async function writeTogether(changes: Change[], rescue?: () => void): Promise<Outcome> {
  const touched = (): Write[] =>
    held.filter((write) => write.changes.some((old) => changes.some((one) => overlaps(old, one))));
  for (let busy; (busy = touched().find(({ retry }) => retry !== undefined));) await busy.retry;

  // Held writes to the same records join this one, so that it is never stored without them.
  const earlier = touched();
  const earlierChanges = earlier.flatMap((write) => write.changes);
  const rescueEarlier = earlier.findLast((write) => write.rescue)?.rescue;
  const write = { changes: joined(earlierChanges, changes), rescue: rescue ?? rescueEarlier };
  if (earlier.length > 0) held = [...held.filter((old) => !earlier.includes(old)), write];
  const outcome = await attempt(write);
  if (outcome === 'refused') rescueEarlier?.();
  if (outcome === 'stored' && changes.some(({ type }) => type === 'delete')) void storeHeld();
  announceChange(write.changes);
  return outcome;
}

function joined(earlier: Change[], later: Change[]): Change[] {
  const isWrittenEarlier = (range: RecordRange): boolean =>
    earlier.some((old) => old.type !== 'expect' && covers(old, range));
  return [
    ...notReplaced(earlier, later),
    ...later.filter((change) => change.type !== 'expect' || !isWrittenEarlier(change)),
  ];
}

function notReplaced(earlier: Change[], later: Change[]): Change[] {
  return earlier.filter(
    (old) => old.type === 'expect' || !later.some((one) => isPlain(one) && covers(one, old)),
  );
}

function attempt(write: Write): Promise<Outcome> {
  const heldBefore = new Set(held);
  const settle = (outcome: Outcome): Outcome => {
    write.retry = undefined;
    if (outcome === 'held') {
      if (!held.includes(write)) held.push(write);
      timer ??= setTimeout(retryLater, wait);
      return outcome;
    }
    held = held.filter((other) => other !== write);
    // These failed while this one was on its way, and must not undo it later.
    for (const other of outcome === 'stored' ? held : []) {
      if (!heldBefore.has(other)) other.changes = notReplaced(other.changes, write.changes);
    }
    if (heldBefore.has(write) && held.length === 0) reportProblem({ type: 'recovered' });
    return outcome;
  };
  if (write.changes.some(({ withheld }) => withheld)) return Promise.resolve(settle('held'));
  return (write.retry = store(write.changes).then(settle));
}

async function store(changes: Change[]): Promise<Outcome> {
  try {
    const wasMade = await transact('readwrite', (stores) => makeChanges(changes, stores));
    return wasMade ? 'stored' : 'refused';
  } catch (error) {
    reportProblem({ type: (error as StorageError).failure });
    return 'held';
  }
}

/** Browsers give no event when storage has room again, so this polls, ever more slowly. */
function retryLater(): void {
  timer = undefined;
  wait = held.length > 0 ? Math.min(wait * 2, longestWait) : firstWait;
  void storeHeld();
}

/** Tries again to store whatever is held in memory. */
export async function storeHeld(): Promise<void> {
  for (const write of [...held]) {
    if (write.retry) await write.retry;
    else if (held.includes(write)) {
      const outcome = await attempt(write);
      if (outcome === 'refused') write.rescue?.();
      if (outcome !== 'held') announceChange(write.changes);
    }
  }
}

export function heldChanges(): Change[] {
  return held.flatMap(({ changes }) => changes).filter(({ type }) => type !== 'expect');
}

/** The stored records of a range, as they will be once all that is held has been stored. */
export function withHeld(range: RecordRange, stored: StoredRecord[]): StoredRecord[] {
  const changes = heldChanges().filter((change) => overlaps(range, change));
  if (changes.length === 0) return stored;
  const records = new Map(stored.map((record) => [record.id, record]));
  for (const change of changes) {
    if (change.type === 'put') records.set(change.id, change.record);
    if (change.type === 'delete') {
      for (const record of records.values()) if (covers(change, record)) records.delete(record.id);
    }
    const revised = change.type === 'update' && change.revise(records.get(change.id));
    if (revised) records.set(change.id, revised);
  }
  return [...records.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}
