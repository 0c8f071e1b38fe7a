import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withDatabase } from '../../src/platform/database';
import { Journal } from '../../src/platform/journal';
import { freshId } from '../../src/platform/random';

let kind;
beforeEach(() => (kind = freshId()));
afterEach(() => vi.restoreAllMocks());

const journal = (version = 1) =>
  new Journal({ kind, description: 'games', version, head: v.string(), entry: v.number() }, 'one');
const stored = (version) => journal(version).read((head, entries) => [head, ...entries]);

test('a move writes only itself, and another game replaces the last', async () => {
  const game = journal();
  const moves = [1, 2];
  await game.keep('first', moves);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  moves.push(3);
  await game.keep('first', moves);
  expect(put.mock.calls.map(([{ data }]) => data)).toEqual([[3]]);
  expect(await stored()).toEqual(['first', 1, 2, 3]);
  await game.keep('second', [9]);
  expect(await stored()).toEqual(['second', 9]);
  await game.clear();
  expect(await stored()).toBeUndefined();
});

test('a failed write is made good by the next', async () => {
  const game = journal();
  const moves = [1];
  await game.keep('head', moves);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  for (const move of [2, 3]) {
    moves.push(move);
    await game.keep('head', moves);
  }
  expect(await stored()).toEqual(['head', 1, 2, 3]);
});

test('a game that makes no sense is kept aside', async () => {
  await journal().keep('head', [1]);
  const refuse = () => {
    throw new RangeError();
  };
  expect(await journal().read(refuse)).toBeUndefined();
  const aside = await withDatabase((database) => database.getAll('damaged'));
  expect(aside.filter((record) => record.kind.startsWith(kind))).toHaveLength(2);
  expect(await stored()).toBeUndefined();
});

test("a newer release's game is left untouched", async () => {
  await journal(2).keep('newer', [1]);
  const game = journal();
  expect(await game.read(() => 'read')).toBeUndefined();
  const moves = [7];
  const writes = [game.keep('older', moves)];
  moves.push(8);
  await Promise.all([...writes, game.keep('older', moves), game.clear()]);
  expect(await stored(2)).toEqual(['newer', 1]);
});

test('a game with a part missing is kept aside whole, not wound back', async () => {
  const game = journal();
  const moves = [];
  for (const move of [1, 2, 3])
    await game.keep('head', Object.assign(moves, { [moves.length]: move }));
  const records = await withDatabase((database) => database.getAll('records'));
  const second = records.find((record) => record.kind === `${kind}-play` && record.data[0] === 2);
  await withDatabase((database) => database.put('records', { ...second, data: 'x' }));
  expect(await stored()).toBeUndefined();
  const aside = await withDatabase((database) => database.getAll('damaged'));
  expect(aside.filter((record) => record.kind.startsWith(kind))).toHaveLength(4);
});
