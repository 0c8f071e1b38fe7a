import 'fake-indexeddb/auto';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { storeHeld } from '../../src/platform/writes';
import { Journal } from '../../src/platform/journal';
import { freshId } from '../../src/platform/random';
import { breakReading, fillStorage, plantRecord, storedRecords } from '../support/database';

let kind;
beforeEach(() => (kind = freshId()));
afterEach(() => vi.restoreAllMocks());

const journal = (version = 1, more = {}, onovertaken?) =>
  new Journal(
    { kind, description: 'games', version, head: v.string(), entry: v.number(), ...more },
    'one',
    onovertaken,
  );
const stored = (version) => journal(version).read((head, entries) => [head, ...entries]);

test('a move writes only itself, and another game replaces the last', async () => {
  const game = journal();
  const moves = [1, 2];
  await game.keep('first', moves);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  await game.keep('first', [...moves, 3]);
  expect(put.mock.calls.map(([{ data }]) => data)).toEqual([[3]]);
  expect(await stored()).toEqual(['first', 1, 2, 3]);
  await game.keep('first', [9, 2, 3, 4]);
  expect(await stored()).toEqual(['first', 9, 2, 3, 4]);
  await game.keep('second', [9]);
  expect(await stored()).toEqual(['second', 9]);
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
  const aside = await storedRecords('damaged');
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
  await Promise.all([...writes, game.keep('older', moves)]);
  const records = (await storedRecords()).filter((record) => record.kind.startsWith(kind));
  expect(records.map(({ data }) => data.head ?? data)).toEqual(['newer', [1]]);
});

test('a game with a part missing is kept aside whole, not wound back', async () => {
  const game = journal();
  const moves = [];
  for (const move of [1, 2, 3])
    await game.keep('head', Object.assign(moves, { [moves.length]: move }));
  const records = await storedRecords();
  const second = records.find((record) => record.kind === `${kind}-play` && record.data[0] === 2);
  await plantRecord({ ...second, data: 'x' });
  expect(await stored()).toBeUndefined();
  const aside = await storedRecords('damaged');
  expect(aside.filter((record) => record.kind.startsWith(kind))).toHaveLength(4);
});

test.each([
  ['a move', (game, moves) => game.keep('head', Object.assign(moves, [1, 7]))],
  ['a new game', (game) => game.keep('other', [7])],
])('%s in a stale tab leaves the newer game, and says so', async (_, act) => {
  const overtaken = vi.fn();
  const [stale, newer, moves] = [journal(1, {}, overtaken), journal(), [1]];
  await stale.keep('head', moves);
  await newer.read(() => {});
  await newer.keep('head', [1, 2, 3]);
  await act(stale, moves);
  expect(overtaken).toHaveBeenCalledOnce();
  expect(await stored()).toEqual(['head', 1, 2, 3]);
});

test('a game that could not be read is not replaced by a new one', async () => {
  await journal().keep('head', [1]);
  const [game, mendReading] = [journal(), breakReading()];
  expect(await game.read(() => 'read')).toBeUndefined();
  mendReading();
  await game.keep('new', []);
  expect(await stored()).toEqual(['head', 1]);
});

test('a game played with storage full is stored when room returns', async () => {
  const [game, moves] = [journal(), [1]];
  await game.keep('head', moves);
  const makeRoom = fillStorage();
  for (const move of [2, 3, 4]) await game.keep('head', Object.assign(moves, { [move - 1]: move }));
  makeRoom();
  await storeHeld();
  const records = (await storedRecords()).filter((record) => record.kind === `${kind}-play`);
  expect(records.map(({ data }) => data)).toEqual([[1, 2, 3, 4]]);
});

test('a game of an earlier version is migrated, head and entries', async () => {
  await journal().keep('head', [1, 2]);
  const migrate = {
    head: (head, version) => `${head} of ${version}`,
    entry: (entry) => entry * 10,
  };
  const read = await journal(2, { migrate }).read((head, entries) => [head, ...entries]);
  expect(read).toEqual(['head of 1', 10, 20]);
});
