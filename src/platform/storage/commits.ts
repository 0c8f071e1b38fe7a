import { keyOf, unawaited, type RecordKey, type StoredRecord, type Stores } from './database';

/** Puts a record under a key, or without one deletes what is there. */
export interface Change extends RecordKey {
  put?: Pick<StoredRecord, 'version' | 'data'>;
  /** What is deleted could not be read, and goes to the store `damaged`. */
  aside?: StoredRecord;
  /** It is made only while its tab owns this application. */
  ownerOf?: string;
  /** It is about this screen alone, so nobody would miss it. */
  isLocal?: boolean;
}

/** Changes that are stored together, once, by whichever tab gets to them first. */
export interface Commit {
  tab: string;
  /** Rises with each commit. It follows the clock, so that it also orders those of several tabs. */
  number: number;
  changes: Change[];
  /** The application that its tab takes over. */
  takes?: string;
  /** A record that it migrates. If that has been done meanwhile, none of it is made. */
  migrates?: RecordKey & { version: number };
}

const month = 30 * 86_400_000;

/** It starts with the time, so that the notes of tabs that are long gone can be deleted. */
export const tabName = (time: number, id: string): string =>
  `tab/${String(Math.max(0, time)).padStart(16, '0')}/${id}`;

/** Of several changes to one record, only the last matters. */
export function lastChanges(changes: Change[]): Change[] {
  return [...new Map(changes.map((change) => [keyOf(change).join('/'), change])).values()];
}

export function makeChange({ kind, id, put, aside }: Change, stores: Stores): Promise<unknown> {
  if (aside) unawaited(stores.damaged.add(aside));
  return put ? stores.records.put({ kind, id, ...put }) : stores.records.delete([kind, id]);
}

/**
 * Makes the commits in one transaction, and gives the applications that turned out to be another
 * tab's. `onstored` is told of each commit that had been stored before.
 */
export async function storeCommits(
  commits: Commit[],
  stores: Stores,
  onstored: (commit: Commit) => void,
): Promise<{ tab: string; application: string }[]> {
  const notes = new Map<string, number | string | undefined>();
  const noteOf = async (key: string): Promise<number | string | undefined> =>
    notes.has(key) ? notes.get(key) : stores.tabs.get(key);
  const isMigrated = async ({ migrates }: Commit): Promise<boolean> =>
    !!migrates && (await stores.records.get(keyOf(migrates)))?.version !== migrates.version;
  const accepted: Change[][] = [];
  const refused: { tab: string; application: string }[] = [];

  for (const commit of commits) {
    const { tab, number, takes, changes } = commit;
    if (number <= Number((await noteOf(tab)) ?? 0) || (await isMigrated(commit))) {
      onstored(commit);
      continue;
    }
    notes.set(tab, number);
    if (takes) notes.set(`owner/${takes}`, tab);
    const application = changes.find(({ ownerOf }) => ownerOf)?.ownerOf;
    const isOwner = !application || ((await noteOf(`owner/${application}`)) ?? tab) === tab;
    if (!isOwner) refused.push({ tab, application });
    accepted.push(isOwner ? changes : changes.filter(({ ownerOf }) => !ownerOf));
  }

  if (commits.some(({ takes }) => takes))
    unawaited(stores.tabs.delete(IDBKeyRange.bound('tab', tabName(Date.now() - month, ''))));
  for (const [key, note] of notes) unawaited(stores.tabs.put(note!, key));
  const changes = accepted.flat();
  for (const change of new Set([...changes.filter(({ aside }) => aside), ...lastChanges(changes)]))
    unawaited(makeChange(change, stores));
  // Without this the browser waits for the page, which may be about to close.
  stores.records.transaction.commit();
  return refused;
}
