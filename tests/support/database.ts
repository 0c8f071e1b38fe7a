import { vi } from 'vitest';
import { transact } from '../../src/platform/database';

export const storedRecords = (store = 'records') =>
  transact('readonly', (stores) => stores[store].getAll());

export const plantRecord = (record) => transact('readwrite', ({ records }) => records.put(record));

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
