import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { transact } from '../../src/platform/storage/database';
import { written } from '../../src/platform/storage/queue';
import { unzipped } from './zips';

/** What is in the database once all that has been committed is stored. */
export async function storedRecords(store = 'records') {
  await written();
  return transact('readonly', (stores) => stores[store].getAll());
}

export const plantRecords = (planted) =>
  transact('readwrite', ({ records }) => Promise.all(planted.map((one) => records.put(one))));

const fixture = (path) => readFileSync(`tests/fixtures/${path}`);
const bufferOf = (bytes) => Uint8Array.from(bytes).buffer;

/** The records of a fixture's `database.dump`, or of one of its backups. */
export async function fixtureRecords(path) {
  if (path.endsWith('.dump'))
    return JSON.parse(fixture(path), (_, value) =>
      value?.base64 ? bufferOf(Buffer.from(value.base64, 'base64')) : value,
    );
  const files = await unzipped(fixture(path));
  return JSON.parse(Buffer.from(files['diversions-backup.json']), (_, value) =>
    value?.$file ? bufferOf(files[value.$file]) : value,
  ).records;
}

/** Makes every write fail, until the function that it gives is called. Deleting still works. */
export function fillStorage() {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  return () => put.mockRestore();
}

/** Makes every read fail, until the function that it gives is called. */
export function breakReading() {
  const getAll = vi.spyOn(IDBObjectStore.prototype, 'getAll').mockImplementation(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
  return () => getAll.mockRestore();
}
