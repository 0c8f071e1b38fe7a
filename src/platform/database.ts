import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from 'idb';

/** What every stored value is wrapped in. */
export interface StoredRecord {
  kind: string;
  id: string;
  version: number;
  data: unknown;
}

interface Schema extends DBSchema {
  records: { key: [kind: string, id: string]; value: StoredRecord };
  damaged: { key: number; value: StoredRecord };
}

export type Database = IDBPDatabase<Schema>;

export type Records = IDBPObjectStore<Schema, ['records'], 'records', 'readwrite'>;

export type StorageProblem =
  | { type: 'unavailable' | 'full' | 'superseded' | 'cleared' }
  | { type: 'damaged' | 'newer'; description: string };

const listeners = new Set<(problem: StorageProblem) => void>();
let connection: Promise<Database> | undefined;

export function onStorageProblem(listener: (problem: StorageProblem) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function reportProblem(problem: StorageProblem): void {
  for (const listener of listeners) listener(problem);
}

/** The database was deleted under the page. The next piece of work makes a new one. */
function startAfresh(): void {
  connection = undefined;
  reportProblem({ type: 'cleared' });
}

async function connect(): Promise<Database> {
  const database = await openDB<Schema>('diversions', 1, {
    upgrade(created) {
      created.createObjectStore('records', { keyPath: ['kind', 'id'] });
      created.createObjectStore('damaged', { autoIncrement: true });
    },
    blocking(_, newVersion) {
      database.close();
      if (newVersion === null) startAfresh();
      else reportProblem({ type: 'superseded' });
    },
    terminated: startAfresh,
  });
  return database;
}

/** Does some work on the database. A failure is reported, and gives undefined. */
export async function withDatabase<T>(
  work: (database: Database) => Promise<T>,
): Promise<T | undefined> {
  try {
    return await work(await (connection ??= connect()));
  } catch (error) {
    const name = (error as Error).name;
    if (name === 'QuotaExceededError') reportProblem({ type: 'full' });
    else reportProblem({ type: name === 'VersionError' ? 'superseded' : 'unavailable' });
    return undefined;
  }
}
