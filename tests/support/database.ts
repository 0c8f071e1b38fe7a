import { vi } from 'vitest';
import { transact } from '../../src/platform/storage/database';

export const storedRecords = (store = 'records') =>
  transact('readonly', (stores) => stores[store].getAll());

export const plantRecord = (record) => transact('readwrite', ({ records }) => records.put(record));

/** Waits for the reads and writes under way, and for any that they lead to. */
export async function storageAtRest() {
  const { transaction } = IDBDatabase.prototype;
  let begun;
  IDBDatabase.prototype.transaction = function (...args) {
    begun++;
    return transaction.apply(this, args);
  };
  do {
    begun = 0;
    // A write waits for every transaction before it.
    await transact('readwrite', () => {});
  } while (begun > 1);
  IDBDatabase.prototype.transaction = transaction;
}

/** Makes every write fail, until the function that it gives is called. */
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
