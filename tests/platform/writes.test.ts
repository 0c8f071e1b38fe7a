import 'fake-indexeddb/auto';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { heldChanges, storeHeld, writeTogether } from '../../src/platform/writes';
import { freshId } from '../../src/platform/random';
import { RecordStore } from '../../src/platform/record-store';
import { fillStorage, plantRecord, storedRecords } from '../support/database';

let kind, store;
const newRecordStore = () => {
  kind = freshId();
  store = new RecordStore({ kind, description: 'words', version: 1, schema: v.string() });
};
const onDisc = async () =>
  Object.fromEntries(
    (await storedRecords()).filter((one) => one.kind === kind).map(({ id, data }) => [id, data]),
  );

beforeEach(newRecordStore);
afterEach(async () => {
  vi.restoreAllMocks();
  await storeHeld();
});

test('a change to part of what is held stores all of it', async () => {
  const makeRoom = fillStorage();
  const both = [store.putting('name', 'Cats'), store.putting('cards', 'Tom')];
  expect(await writeTogether(both)).toBe('held');
  makeRoom();
  await store.update('name', (name) => `${name}!`);
  expect(await onDisc()).toEqual({ name: 'Cats!', cards: 'Tom' });
  expect(heldChanges()).toEqual([]);
});

test('what is held is stored once a deletion has made room', async () => {
  await store.put('old', 'large');
  const makeRoom = fillStorage();
  await store.put('new', 'small');
  makeRoom();
  await store.delete('old');
  await expect.poll(onDisc).toEqual({ new: 'small' });
});

test('a write is refused whole if a record is not as it was seen', async () => {
  await store.put('set', 'theirs');
  const changes = [store.putting('other', 'x'), store.expecting('set', (set) => set === 'mine')];
  expect(await writeTogether(changes)).toBe('refused');
  expect(await onDisc()).toEqual({ set: 'theirs' });
});

test('a held write does not replace what another tab has stored meanwhile', async () => {
  await store.put('set', 'first');
  const [makeRoom, rescue] = [fillStorage(), vi.fn()];
  const replace = (seen, next) =>
    writeTogether(
      [store.expecting('set', (set) => set === seen), store.putting('set', next)],
      rescue,
    );
  await replace('first', 'second');
  expect(await replace('second', 'third')).toBe('held');
  makeRoom();
  await plantRecord({ kind, id: 'set', version: 1, data: 'theirs' });
  await storeHeld();
  expect(await onDisc()).toEqual({ set: 'theirs' });
  expect(rescue).toHaveBeenCalledOnce();
});

test('however often storage fills, reads and the final store agree with the writes', async () => {
  const id = fc.constantFrom('a/1', 'a/2', 'b/1');
  const step = fc.tuple(fc.constantFrom('put', 'update', 'delete', 'deleteAll'), id, fc.boolean());
  const property = fc.asyncProperty(fc.array(step, { maxLength: 12 }), async (steps) => {
    newRecordStore();
    const model = {};
    for (const [number, [action, id, isFull]] of steps.entries()) {
      if (isFull) fillStorage();
      if (action === 'put') await writeTogether([store.putting(id, (model[id] = `${number}`))]);
      if (action === 'update') {
        model[id] = `${model[id] ?? ''}+`;
        expect(await store.update(id, (old = '') => `${old}+`)).toBe(model[id]);
      }
      if (action.startsWith('delete')) {
        const prefix = action === 'delete' ? id : id[0];
        for (const key of Object.keys(model)) if (key.startsWith(prefix)) delete model[key];
        await store[action](prefix);
      }
      expect(Object.fromEntries(await store.list())).toEqual(model);
      vi.restoreAllMocks();
    }
    await storeHeld();
    expect(await onDisc()).toEqual(model);
  });
  await fc.assert(property, { numRuns: 60 });
});
