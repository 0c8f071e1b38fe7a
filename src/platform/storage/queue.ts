/** The commits that are in memory and not yet in the database. Nothing else writes to it. */
import { freshId } from '../random';
import { lastChanges, makeChange, storeCommits, tabName } from './commits';
import type { Change, Commit } from './commits';
import { keyOf, reportProblem, transact, unawaited, wholeKind } from './database';
import type { StorageError, StoredRecord } from './database';
import { forget, leave, leftCommits, nameOf } from './left-commits';
import { tellOtherTabs, tellThisTab } from './notices';

const thisTab = tabName(Date.now(), freshId());
const [firstWait, longestWait] = [2000, 30_000];

let queue: Commit[] = [];
let lastNumber = 0;
/** Those of the queue that are in `localStorage` too. */
const left = new Set<Commit>();
let isLeaving = false;
/** Set while the browser will not take the queue. */
let retry: { wait: number; timer: ReturnType<typeof setTimeout> } | undefined;
let turn: Promise<unknown> = Promise.resolve();
const refusalListeners = new Set<(application: string) => void>();

/** Calls the listener when this tab's game was not stored, as another tab has taken it unheard. */
export function onRefusal(listener: (application: string) => void): void {
  refusalListeners.add(listener);
}

export function enqueue(commit: Omit<Commit, 'tab' | 'number'>): void {
  lastNumber = Math.max(lastNumber + 1, Date.now());
  queue.push({ ...commit, tab: thisTab, number: lastNumber });
  if (isLeaving || document.hidden) leaveQueue();
  const deletions = commit.changes.filter(({ put, aside, ownerOf }) => !put && !aside && !ownerOf);
  if (retry && deletions.length > 0 && commit.changes.every(({ put }) => !put))
    void inTurn(() => makeRoom(deletions));
  else if (retry) return;
  void written();
}

/** Takes on what tabs left unwritten as they were hidden or closed. */
export function adoptLeftCommits(): void {
  for (const commit of leftCommits(new Set(queue.map(nameOf)))) {
    lastNumber = Math.max(lastNumber, commit.number);
    queue.push(commit);
    left.add(commit);
  }
  queue.sort((a, b) => a.number - b.number);
}

/** Tries to store all that has been committed, and says whether it is stored. It never rejects. */
export function written(): Promise<boolean> {
  return inTurn(writeQueue);
}

export function unwrittenChanges(): Change[] {
  return lastChanges(queue.flatMap(({ changes }) => changes));
}

/** Hands over the records as they will be once the queue is stored, before anything else can change. */
export function read<T>(ranges: IDBKeyRange[], use: (records: StoredRecord[]) => T): Promise<T> {
  return inTurn(async () => {
    const stored = await transact('readonly', ({ records }) =>
      Promise.all(ranges.map((range) => records.getAll(range))),
    );
    return use(withUnwritten(ranges, stored.flat()));
  });
}

/** Unpacking and checking this many is a short task, even on an old tablet. */
const pageLength = 400;

/** As `read`, for a whole kind that may be long. It is read and checked a page at a time. */
export function readInPages<T>(
  kind: string,
  check: (record: StoredRecord) => T | undefined,
  use: (values: Map<string, T>) => void,
): Promise<void> {
  const values = new Map<string, T>();
  const set = (id: string, value?: T): unknown =>
    value === undefined ? values.delete(id) : values.set(id, value);
  const unwritten = (): Change[] => unwrittenChanges().filter((change) => change.kind === kind);
  return inTurn(async () => {
    for (let range = wholeKind(kind); ;) {
      const page = await transact('readonly', ({ records }) => records.getAll(range, pageLength));
      // Checking a damaged record would put it aside, and delete the one that replaces it.
      const replaced = new Set(unwritten().map(({ id }) => id));
      for (const record of page) if (!replaced.has(record.id)) set(record.id, check(record));
      if (page.length < pageLength) break;
      range = IDBKeyRange.bound(keyOf(page[pageLength - 1]), range.upper, true);
    }
    for (const { id, put } of unwritten()) set(id, put && check({ kind, id, ...put }));
    use(values);
  });
}

export function withUnwritten(ranges: IDBKeyRange[], stored: StoredRecord[]): StoredRecord[] {
  const changes = unwrittenChanges().filter((change) =>
    ranges.some((range) => range.includes(keyOf(change))),
  );
  if (changes.length === 0) return stored;
  const puts = stored.map(({ kind, id, ...put }): Change => ({ kind, id, put }));
  return lastChanges([...puts, ...changes]).flatMap(({ kind, id, put }) =>
    put ? [{ kind, id, ...put }] : [],
  );
}

/** Reads and writes never overlap, so a commit is always either in the queue or in what was read. */
function inTurn<T>(job: () => Promise<T>): Promise<T> {
  const done = turn.then(job);
  turn = done.catch(() => {});
  return done;
}

async function writeQueue(): Promise<boolean> {
  const commits = [...queue];
  if (commits.length === 0) return true;
  // A page in the back/forward cache would hold its transaction open, and stall every other tab.
  if (isLeaving && commits.every((commit) => left.has(commit))) return false;
  const byOthers = new Set(commits.filter(({ tab }) => tab !== thisTab));
  const onstored = (commit: Commit): void => {
    byOthers.add(commit);
    drop([commit]);
  };
  try {
    const refused = await transact('readwrite', (all) => storeCommits(commits, all, onstored));
    drop(commits);
    if (retry) reportProblem({ type: 'recovered' });
    clearTimeout(retry?.timer);
    retry = undefined;
    const keysIn = (some: Iterable<Commit>): Change[] =>
      [...some].flatMap(({ changes }) => changes.map(({ kind, id }) => ({ kind, id })));
    tellOtherTabs({ changed: keysIn(commits) });
    if (byOthers.size > 0) tellThisTab({ changed: keysIn(byOthers) });
    for (const { application } of refused.filter(({ tab }) => tab === thisTab))
      for (const listener of refusalListeners) listener(application);
    if (queue.length > 0) void written();
    return true;
  } catch (error) {
    const type = (error as StorageError).failure;
    // Storage fails for a page that is being left, and is tried again when it comes back.
    if (type !== 'unreachable' || !(isLeaving || document.hidden)) reportProblem({ type });
    // Browsers give no event when there is room again, so this polls, ever more slowly.
    const wait = retry ? Math.min(2 * retry.wait, longestWait) : firstWait;
    clearTimeout(retry?.timer);
    retry = { wait, timer: setTimeout(() => void written(), wait) };
    return false;
  }
}

/** Deletions pass the commits that wait for room. They stay in the queue, to be made again in order. */
function makeRoom(deletions: Change[]): Promise<void> {
  return transact('readwrite', (stores) => {
    for (const deletion of deletions) unawaited(makeChange(deletion, stores));
  }).catch(() => {});
}

function drop(commits: Commit[]): void {
  const gone = new Set(commits);
  queue = queue.filter((commit) => !gone.has(commit));
  for (const commit of commits) if (left.delete(commit)) forget(commit);
}

/** Says whether nothing would be missed. It stops at one that is too large, to keep their order. */
function leaveQueue(): boolean {
  const tooLarge = queue.findIndex(
    (commit) => !left.has(commit) && !(leave(commit) && left.add(commit)),
  );
  const rest = tooLarge < 0 ? [] : queue.slice(tooLarge);
  return rest.every(({ changes }) => changes.every(({ isLocal }) => isLocal));
}

addEventListener('beforeunload', (event) => leaveQueue() || event.preventDefault());
addEventListener('pagehide', () => void ((isLeaving = true), leaveQueue()), true);
addEventListener('pageshow', () => void ((isLeaving = false), written()), true);
document.addEventListener(
  'visibilitychange',
  () => void (document.hidden ? leaveQueue : written)(),
);
