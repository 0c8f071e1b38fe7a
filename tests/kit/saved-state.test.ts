import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { breakReading, fillStorage } from '../support/database';
import { newBrowser, openTab } from '../support/tabs';

beforeEach(newBrowser);
afterEach(() => vi.restoreAllMocks());

async function open() {
  const tab = await openTab(({ SavedState }) => {
    const state = new SavedState('sample');
    const format = { description: () => 'numbers', schema: v.number() };
    return {
      state,
      wins: state.facts('win', format),
      years: state.history('year', format),
      level: state.values('level', format),
      board: state.owned('board', format),
      photos: state.large('photo', { ...format, schema: v.any() }),
    };
  });
  await tab.state.load();
  return tab;
}

const stored = (tab, store = 'records') =>
  tab.transact('readonly', (stores) => stores[store].getAll());
const plant = (tab, record) => tab.transact('readwrite', ({ records }) => records.put(record));
const photo = (length) => ({ bytes: new Uint8Array(length).fill(7).buffer });

test('a commit shows at once, and is stored whole or not at all', async () => {
  const tab = await open();
  tab.writesLeft = 1;
  for (const id of ['a', 'b']) {
    tab.commit(() => (tab.wins.put(id, 1), tab.level.put(id, 2)));
    expect([tab.wins.get(id), tab.level.get(id)]).toEqual([1, 2]);
    if (id === 'a') await tab.written();
  }
  tab.crash();
  const next = await open();
  expect([[...next.wins.all.keys()], [...next.level.all.keys()]]).toEqual([['a'], ['a']]);
});

test('what a page leaves unwritten is stored by the next, pictures and all', async () => {
  const tab = await open();
  await tab.state.take();
  tab.writesLeft = 0;
  tab.commit(() => (tab.board.put('a', 1), tab.photos.put('a', photo(1000))));
  expect(tab.leave()).toBe(false);
  const next = await open();
  expect(next.board.get('a')).toBe(1);
  expect([...new Uint8Array((await next.photos.load('a')).bytes)]).toEqual(Array(1000).fill(7));
  expect(localStorage).toHaveLength(0);
});

test('a commit that was both left and stored is not made again over a later one', async () => {
  const [tab, other] = [await open(), await open()];
  tab.level.put('a', 1);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  tab.level.put('a', 2);
  hidden.mockRestore();
  const left = { ...localStorage };
  expect(Object.keys(left)).toHaveLength(2);
  await tab.written();
  other.level.put('a', 3);
  await other.written();
  Object.assign(localStorage, left);
  expect((await open()).level.get('a')).toBe(3);
});

test('the browser asks before leaving only what is too large to leave', async () => {
  const tab = await open();
  tab.writesLeft = 0;
  tab.photos.put('a', photo(4_000_000));
  expect(tab.leave()).toBe(true);
});

test('with storage full, play goes on through a reload, and is stored when there is room', async () => {
  const tab = await open();
  const makeRoom = fillStorage();
  tab.commit(() => (tab.wins.put('a', 1), tab.photos.put('a', 'picture')));
  expect(await tab.written()).toBe(false);
  expect(tab.problems).toContain('full');
  tab.leave();
  const next = await open();
  expect([next.wins.get('a'), await next.photos.load('a')]).toEqual([1, 'picture']);
  makeRoom();
  expect(await next.written()).toBe(true);
  expect(await stored(next)).toHaveLength(2);
});

test('a deletion passes a commit that is waiting for room', async () => {
  const tab = await open();
  tab.photos.put('old', 'picture');
  await tab.written();
  fillStorage();
  tab.photos.put('new', 'picture');
  await tab.written();
  tab.photos.delete('old');
  await tab.written();
  expect(await stored(tab)).toEqual([]);
  expect(await tab.photos.load('new')).toBe('picture');
});

test('other tabs follow what a commit names, in a history too', async () => {
  const [tab, other] = [await open(), await open()];
  await other.years.load();
  tab.commit(() => (tab.level.put('a', 1), tab.years.put('a', 2)));
  await vi.waitFor(() => expect([other.level.get('a'), other.years.get('a')]).toEqual([1, 2]));
  tab.level.delete('a');
  await vi.waitFor(() => expect(other.level.has('a')).toBe(false));
});

test('a history is not read until it is wanted, and then has what was added meanwhile', async () => {
  const tab = await open();
  tab.years.put('a', 1);
  await tab.written();
  const next = await open();
  next.years.put('b', 2);
  expect([...next.years.all.keys()]).toEqual(['b']);
  await next.years.load();
  expect([...next.years.all.keys()].sort()).toEqual(['a', 'b']);
});

test('a tab that missed being overtaken stores its facts, and not its game', async () => {
  const [tab, other] = [await open(), await open()];
  await tab.state.take();
  tab.isDeaf = true;
  await other.state.take();
  other.board.put('a', 1);
  await other.written();
  tab.commit(() => (tab.board.put('a', 2), tab.wins.put('a', 2)));
  await vi.waitFor(() => expect(tab.board.get('a')).toBe(1));
  expect(tab.state.ownership).toBe('lost');
  expect((await stored(tab)).map(({ data }) => data)).toEqual([1, 2]);
});

test("a damaged record is kept aside, and a newer release's is never overwritten", async () => {
  const first = await open();
  const damaged = { kind: 'sample-level', id: 'a', version: 2, data: 'nonsense' };
  const newer = { kind: 'sample-level', id: 'b', version: 3, data: 'later' };
  for (const record of [damaged, newer]) await plant(first, record);
  const tab = await open();
  tab.level.put('b', 1);
  await tab.written();
  expect(tab.problems).toEqual(['damaged', 'newer']);
  expect([await stored(tab, 'damaged'), await stored(tab)]).toEqual([[damaged], [newer]]);
});

test('a game that could not be read is not replaced', async () => {
  const first = await open();
  await first.state.take();
  first.board.put('a', 1);
  await first.written();
  const mend = breakReading();
  const tab = await open();
  await tab.state.take();
  expect(tab.problems).toContain('unreachable');
  await expect(tab.years.load()).rejects.toThrow('unreachable');
  mend();
  tab.board.put('a', 2);
  await vi.waitFor(() => expect(tab.board.get('a')).toBe(1));
});

test('a long history is read whole, with what changes while its pages are read', async () => {
  const first = await open();
  first.commit(() => {
    for (let year = 1000; year < 1900; year++) first.years.put(String(year), year);
  });
  await first.written();
  const tab = await open();
  const { parse } = tab.years;
  vi.spyOn(tab.years, 'parse').mockImplementation((record) => {
    if (record.id === '1500') tab.years.put('0999', 999);
    return parse.call(tab.years, record);
  });
  await tab.years.load();
  expect([...tab.years.each()].sort((a, b) => a - b)).toEqual(
    Array.from({ length: 901 }, (_, n) => 999 + n),
  );
});
