import { withDatabase, type Records } from './database';

/** A write that has yet to be made. A shelf gives these. */
export interface Change {
  kind: string;
  /** It would overwrite what a newer release stored, so it is only held in memory. */
  withheld: boolean;
  make(records: Records): Promise<unknown>;
  settle(stored: boolean): void;
}

/** `elsewhere` is set for a change that no running program of this tab knows of. */
export type Listener = (elsewhere: boolean) => void;

const listeners = new Set<{ kind: string; listener: Listener }>();
const otherTabs = new BroadcastChannel('diversions');
otherTabs.onmessage = ({ data }: MessageEvent<string[]>) => tell(data, true);

function tell(kinds: string[], elsewhere: boolean): void {
  for (const { kind, listener } of [...listeners]) if (kinds.includes(kind)) listener(elsewhere);
}

/** Calls the listener after any tab has changed records of this kind. */
export function onChange(kind: string, listener: Listener, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const entry = { kind, listener };
  listeners.add(entry);
  signal?.addEventListener('abort', () => listeners.delete(entry));
}

export function announceChange(kinds: string[], elsewhere = false): void {
  tell(kinds, elsewhere);
  otherTabs.postMessage(kinds);
}

/**
 * Stores all the changes or none, and says which. What is not stored is held in memory, except in
 * a restore.
 */
export async function writeTogether(
  changes: Change[],
  { restoring = false } = {},
): Promise<boolean> {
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
  if (restoring && !stored) return false;
  for (const change of changes) change.settle(stored);
  announceChange([...new Set(changes.map(({ kind }) => kind))], restoring);
  return stored;
}
