import { withDatabase, type Records } from './database';

/** A write that has yet to be made. A shelf gives these. */
export interface Change {
  kind: string;
  /** It would overwrite what a newer release stored, so it is only held in memory. */
  withheld: boolean;
  make(records: Records): Promise<unknown>;
  settle(stored: boolean): void;
}

const listeners = new Set<{ kind: string; listener: () => void }>();
const otherTabs = new BroadcastChannel('diversions');
otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => tell(data);

function tell(kinds: string[]): void {
  for (const { kind, listener } of [...listeners]) if (kinds.includes(kind)) listener();
}

/** Calls the listener after any tab has changed records of this kind. */
export function onChange(kind: string, listener: () => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const entry = { kind, listener };
  listeners.add(entry);
  signal?.addEventListener('abort', () => listeners.delete(entry));
}

export function announceChange(kinds: string[]): void {
  tell(kinds);
  otherTabs.postMessage(kinds);
}

/** Stores all the changes or none, and says which. What is not stored is held in memory. */
export async function writeTogether(changes: Change[]): Promise<boolean> {
  const stored =
    !changes.some(({ withheld }) => withheld) &&
    (await withDatabase(async (database) => {
      const transaction = database.transaction('records', 'readwrite');
      const requests: Promise<unknown>[] = [transaction.done];
      try {
        for (const change of changes) requests.push(change.make(transaction.store));
        // Without this the browser waits for the page, which may be about to close.
        transaction.commit();
      } catch (error) {
        void Promise.allSettled(requests);
        transaction.abort();
        throw error;
      }
      return Promise.all(requests);
    })) !== undefined;
  for (const change of changes) change.settle(stored);
  announceChange([...new Set(changes.map(({ kind }) => kind))]);
  return stored;
}
