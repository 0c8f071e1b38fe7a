import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

/** Of the database, of every record that is written, and of a backup. */
export const formatVersion = 2;

/** A kind starts with its application's id and a hyphen. */
export interface RecordKey {
  kind: string;
  id: string;
}

/** What every stored value is wrapped in. */
export interface StoredRecord extends RecordKey {
  version: number;
  data: unknown;
}

export interface Schema extends DBSchema {
  records: { key: [kind: string, id: string]; value: StoredRecord };
  damaged: { key: number; value: StoredRecord };
  /** The number of each tab's last commit, and the tab that owns each application. */
  tabs: { key: string; value: number | string };
}

const storeNames = ['records', 'damaged', 'tabs'] as const;

export type Stores = {
  [Name in (typeof storeNames)[number]]: IDBPObjectStore<
    Schema,
    typeof storeNames,
    Name,
    'readwrite'
  >;
};

export const keyOf = ({ kind, id }: RecordKey): [string, string] => [kind, id];

/** An array sorts after every string, so this takes in every id. */
export const wholeKind = (kind: string): IDBKeyRange => IDBKeyRange.bound([kind], [kind, []]);

/** `blocked` has never opened in this page. `unreachable` has, and now fails. */
export type Failure = 'blocked' | 'unreachable' | 'full' | 'superseded';

export type StorageProblem =
  { type: Failure | 'cleared' | 'recovered' } | { type: 'damaged' | 'newer'; description: string };

export class StorageError extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

export const databaseName = 'diversions';
const listeners = new Set<(problem: StorageProblem) => void>();
let connection: Promise<IDBPDatabase<Schema>> | undefined;
let hasConnected = false;

export function onStorageProblem(listener: (problem: StorageProblem) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function reportProblem(problem: StorageProblem): void {
  for (const listener of listeners) listener(problem);
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>(databaseName, formatVersion, {
    upgrade(created, oldVersion) {
      created.createObjectStore('tabs');
      if (oldVersion > 0) return;
      created.createObjectStore('records', { keyPath: ['kind', 'id'] });
      created.createObjectStore('damaged', { autoIncrement: true });
      // The stores existed earlier in this page's life, so the browser has erased them.
      if (hasConnected) reportProblem({ type: 'cleared' });
    },
    blocking(_, newVersion) {
      database.close();
      if (newVersion !== null) reportProblem({ type: 'superseded' });
    },
  });
  hasConnected = true;
  return database;
}

/**
 * Runs one transaction, and throws a `StorageError` if it is not completed. Safari drops the
 * connection of a tab in the background, so a failure is tried once more on a new one.
 */
export async function transact<T>(
  mode: 'readonly' | 'readwrite',
  work: (stores: Stores) => T | Promise<T>,
): Promise<T> {
  for (let isLastTry = false; ; isLastTry = true) {
    const used = (connection ??= connect());
    try {
      return await complete(await used, mode, work);
    } catch (error) {
      const failure = failureOf(error);
      if (failure !== 'full' && connection === used) {
        connection = undefined;
        used.then((database) => database.close()).catch(() => {});
      }
      if (isLastTry || failure === 'full') throw new StorageError(failure);
    }
  }
}

async function complete<T>(
  database: IDBPDatabase<Schema>,
  mode: 'readonly' | 'readwrite',
  work: (stores: Stores) => T | Promise<T>,
): Promise<T> {
  const transaction = database.transaction(storeNames, mode as 'readwrite');
  unawaited(transaction.done);
  try {
    const result = await work({
      records: transaction.objectStore('records'),
      damaged: transaction.objectStore('damaged'),
      tabs: transaction.objectStore('tabs'),
    });
    await transaction.done;
    return result;
  } catch (error) {
    const cause = transaction.error ?? error;
    try {
      transaction.abort();
    } catch {
      // It has ended already.
    }
    throw cause;
  }
}

/** A write is judged by its transaction: in Safari a request can fail though that completes. */
export function unawaited(request: Promise<unknown>): void {
  request.catch(() => {});
}

function failureOf(error: unknown): Failure {
  const name = (error as Error | null)?.name;
  if (name === 'QuotaExceededError') return 'full';
  if (name === 'VersionError') return 'superseded';
  return hasConnected ? 'unreachable' : 'blocked';
}
