import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { onStorageProblem, StorageError, transact } from '../../src/platform/storage/database';
import { freshId } from '../../src/platform/random';
import { RecordStore } from '../../src/platform/record-store';
import { breakReading, plantRecord, storedRecords } from '../support/database';

let kind, problems, stopListening;
beforeEach(() => {
  kind = freshId();
  problems = [];
  stopListening = onStorageProblem((problem) => problems.push(problem.type));
});
afterEach(() => {
  stopListening();
  vi.restoreAllMocks();
});

const scores = (more = {}) =>
  new RecordStore({ kind, description: 'scores', version: 2, schema: v.number(), ...more });
const plant = (id, version, data) => plantRecord({ kind, id, version, data });
const keptAside = async () =>
  (await storedRecords('damaged'))
    .filter((record) => record.kind === kind)
    .map((record) => record.data);

test('records are listed and deleted by the start of their id', async () => {
  const store = scores();
  await Promise.all([store.put('a/1', 1), store.put('a/2', 2), store.put('b/1', 3)]);
  expect([...(await scores().list('a/')).values()]).toEqual([1, 2]);
  await store.deleteAll('a/');
  expect([...(await scores().list()).keys()]).toEqual(['b/1']);
});

test('updates made at the same time are all kept', async () => {
  await Promise.all([1, 2, 3].map(() => scores().update('total', (total = 0) => total + 1)));
  expect(await scores().get('total')).toBe(3);
});

test('an earlier version is migrated', async () => {
  await plant('old', 1, '12');
  expect(await scores({ migrate: Number }).get('old')).toBe(12);
});

test('a damaged record is kept aside and reported, and the rest loads', async () => {
  await Promise.all([plant('bad', 2, 'rubbish'), plant('good', 2, 5)]);
  expect([...(await scores().list())]).toEqual([['good', 5]]);
  expect(problems).toEqual(['damaged']);
  expect(await keptAside()).toEqual(['rubbish']);
});

test('writing over a damaged record keeps it aside first', async () => {
  await plant('bad', 2, 'rubbish');
  await scores().put('bad', 1);
  expect(await keptAside()).toEqual(['rubbish']);
});

test("a newer release's record is never overwritten", async () => {
  await plant('future', 3, 'treasure');
  await scores().put('future', 1);
  const record = (await storedRecords()).find((one) => one.kind === kind);
  expect(record.data).toBe('treasure');
  expect(problems).toContain('newer');
});

test('with storage full, the value is reported and held in memory', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  const store = scores();
  await store.put('best', 9);
  expect(new Set(problems)).toEqual(new Set(['full']));
  expect(await store.get('best')).toBe(9);
});

test("a change that could not be stored is redone on top of another tab's", async () => {
  const [here, there] = [scores(), scores()];
  const addOne = (store) => store.update('played', (count = 0) => count + 1);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  for (const store of [here, there, there, here]) await addOne(store);
  expect(await there.get('played')).toBe(4);
});

test('a read that fails is not an empty one', async () => {
  await scores().put('best', 9);
  breakReading();
  await expect(scores().list()).rejects.toThrow(StorageError);
  await expect(scores().get('best')).rejects.toThrow(StorageError);
});

test('a dropped connection is made again, and only a deleted database is called cleared', async () => {
  await scores().put('best', 9);
  await transact('readonly', ({ records }) => records.transaction.db.close());
  expect(await scores().get('best')).toBe(9);
  expect(problems).toEqual([]);
  await new Promise((deleted) => (indexedDB.deleteDatabase('diversions').onsuccess = deleted));
  expect(await scores().get('best')).toBeUndefined();
  expect(problems).toEqual(['cleared']);
});
