import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { minesweeper } from '../../../../src/games/minesweeper';
import * as records from '../../../../src/games/minesweeper/store/records';
import { saved } from '../../../../src/games/minesweeper/store/saved';
import { written } from '../../../../src/platform/storage';
import { transact } from '../../../../src/platform/storage/database';
import { fillStorage, fixtureRecords, plantRecords } from '../../../support/database';
import { storedRecords } from '../../../support/database';
import { launch, quitAndForgetAll, readAfresh, restore } from '../../../support/sessions';

const isOurs = ({ kind, id }) => kind.startsWith('minesweeper') || id === 'minesweeper';
const fixture = async (path) => (await fixtureRecords(path)).filter(isOurs);
const without = (all, kind) => all.filter((record) => record.kind !== `minesweeper-${kind}`);
const beginner = () => records.tallies().get('classic/beginner');
const namesIn = (flagless) =>
  records
    .bestTimesIn({ kind: 'classic', level: 'beginner', choices: [], flagless })
    .map(({ id }) => saved.players.get(id));

let complete;
beforeEach(async () => {
  complete = await fixture('1-complete/database.dump');
  await (await launch(minesweeper)).task.quit();
  await saved.results.load();
});
afterEach(async () => {
  vi.restoreAllMocks();
  await quitAndForgetAll();
});

async function upgradeFrom(old) {
  await plantRecords(old);
  await readAfresh();
}

async function expectComplete() {
  expect(beginner()).toMatchObject({ played: 8, won: 4, streak: 2, longestStreak: 2 });
  expect([namesIn(), namesIn(true)]).toEqual([
    ['Bea', 'Cy', 'Ada', 'Ada'],
    ['Bea', 'Cy'],
  ]);
  expect(records.stageStandings(false).filter(({ isCleared }) => isCleared)).toHaveLength(2);
  expect(records.firstTries().get('2026-12-28').outcome).toBe('won');
  expect(records.firstTries().get('2026-12-29').outcome).toBe('lost');
  const counts = [saved.pastGames, saved.unstudied, saved.drillCards, saved.lessonsDone];
  expect(counts.map(({ all }) => all.size)).toEqual([13, 1, 11, 1]);
  const session = await launch(minesweeper);
  expect(session.choices.current).toMatchObject({ openingStart: false, playerName: 'Cy' });
  for (const slot of ['classic', 'annoying', 'stages', 'daily'])
    expect(session.games.get(slot).phase).toBe('playing');
  await session.task.quit();
}

test('a database of version 1 opens whole, and its backups then add nothing', async () => {
  await upgradeFrom(complete);
  await expectComplete();
  expect(await storedRecords('damaged')).toEqual([]);
  for (const name of ['backup', 'backup-earlier'])
    expect(await restore(minesweeper, await fixture(`1-complete/${name}.zip`))).toEqual([]);
});

test.each([
  ['backup', 'backup-earlier'],
  ['backup-earlier', 'backup'],
])('%s and then %s of one browser count nothing twice', async (...names) => {
  for (const name of names) await restore(minesweeper, await fixture(`1-complete/${name}.zip`));
  expect(beginner()).toMatchObject({ played: 8, won: 4, streak: 2 });
  expect(namesIn()).toEqual(['Bea', 'Cy', 'Ada', 'Ada']);
});

test("two browsers' old games add up, though their tallies cannot", async () => {
  await upgradeFrom(complete);
  await restore(minesweeper, await fixture('1/backup.zip'));
  expect(beginner()).toMatchObject({ played: 8, won: 5 });
  expect(namesIn()).toHaveLength(5);
});

test('a migration that finds no room leaves the old records, and the game has them all', async () => {
  await plantRecords(complete);
  const makeRoom = fillStorage();
  await readAfresh();
  await expectComplete();
  expect(await transact('readonly', (stores) => stores.records.getAll())).toEqual(complete);
  makeRoom();
  expect(await written()).toBe(true);
  await readAfresh();
  await expectComplete();
});

test('the first release keeps its rule for the first click', async () => {
  await upgradeFrom((await fixture('1/database.dump')).filter(({ kind }) => kind !== 'choices'));
  expect((await launch(minesweeper)).choices.current.openingStart).toBe(false);
  expect(namesIn()).toEqual(['Ada']);
});

test('earlier resets are honoured, each without the other', async () => {
  await upgradeFrom(without(complete, 'tally'));
  expect([beginner(), namesIn().length]).toEqual([undefined, 4]);
  await quitAndForgetAll();
  await upgradeFrom(without(complete, 'best-times'));
  expect([beginner().played, namesIn(), namesIn(true)]).toEqual([8, [], []]);
});

test('an old record that cannot be read is kept aside, and the rest is migrated', async () => {
  const damaged = { kind: 'minesweeper-tally', id: 'classic/expert', version: 1, data: 'nonsense' };
  await upgradeFrom([...complete, damaged]);
  await expectComplete();
  expect(await storedRecords('damaged')).toEqual([damaged]);
});
