import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import {
  newestFirst,
  pastGames,
  playerOf,
  replays,
  replaysBackupPart,
} from '../../../../src/games/minesweeper/store/past-games';
import { bestTimes, tallies } from '../../../../src/games/minesweeper/store/records';
import { Result } from '../../../../src/games/minesweeper/store/result.svelte';
import { writeTogether } from '../../../../src/platform/writes';
import { gameOn } from '../rules/drawn-field';

const [mine, lastSafe] = [1, 2];

function ending(square, time = 1000) {
  const { setUp, moves } = gameOn(['.*.']);
  const play = stateOf({ setUp: { ...setUp, level: 'beginner' }, log: moves });
  applyMove(play, { type: 'open', square: 0, time: 0 });
  applyMove(play, { type: 'open', square, time });
  return play;
}

async function entered(play, name = 'Player') {
  const result = new Result(play);
  await result.enter(name);
  return result;
}

const listed = async () => newestFirst(await pastGames.list()).map(([id]) => id);
const loss = { date: 2e12, kind: 'classic', width: 3, height: 1, won: false, milliseconds: 1 };

async function restore(orders) {
  const play = ending(mine);
  const { changes } = await replaysBackupPart.merge(
    ({ store }) =>
      new Map(
        Object.entries(orders).map(([id, order]) => [
          id,
          store === pastGames ? { ...loss, order } : { setUp: play.setUp, log: play.log },
        ]),
      ),
  );
  await writeTogether(changes);
}

beforeEach(() =>
  Promise.all([pastGames, replays, bestTimes, tallies].map((store) => store.deleteAll())),
);
afterEach(() => vi.restoreAllMocks());

test('with the clock running backwards past 1970, the oldest games are the ones to go', async () => {
  await writeTogether(
    Array.from({ length: 100 }, (_, n) =>
      pastGames.putting(`old ${n}`, { ...loss, date: 2e12 + n }),
    ),
  );
  const ids = [];
  for (const date of [1e12, 0, -3_600_000]) {
    vi.spyOn(Date, 'now').mockReturnValue(date);
    ids.unshift((await entered(ending(mine))).id);
  }
  expect(await listed()).toEqual([
    ...ids,
    ...Array.from({ length: 97 }, (_, n) => `old ${99 - n}`),
  ]);
});

test("another browser's games are restored behind these, and its later ones then follow them", async () => {
  const first = await entered(ending(mine));
  await restore({ a: 500, b: 501 });
  const second = await entered(ending(mine));
  expect(await listed()).toEqual([second.id, first.id, 'b', 'a']);
  await restore({ b: 501, c: 510 });
  expect(await listed()).toEqual(['c', second.id, first.id, 'b', 'a']);
});

test('a game keeps its own player, even once its best time has gone', async () => {
  const alice = await entered(ending(lastSafe));
  await alice.rename('Alice');
  const bob = await entered(ending(lastSafe, 900), 'Bob');
  await bestTimes.deleteAll();
  expect([await playerOf(alice.id), await playerOf(bob.id)]).toEqual(['Alice', 'Bob']);
  const reloaded = new Result(ending(lastSafe));
  await reloaded.recall();
  expect(reloaded.player).toBe('Alice');
});

test('a loss stands in the statistics and the list, however often it is taken back', async () => {
  const play = ending(mine);
  const { id } = await entered(play);
  for (const [square, time] of [
    [mine, 2000],
    [lastSafe, 3000],
  ]) {
    applyMove(play, { type: 'takeBack', time });
    applyMove(play, { type: 'open', square, time: time + 500 });
    await entered(play);
  }
  expect(await listed()).toEqual([id]);
  expect(await pastGames.get(id)).toMatchObject({
    won: false,
    milliseconds: 1000,
    aside: undefined,
    takenBack: true,
  });
  expect((await replays.get(id)).log).toEqual(play.log);
  expect(await tallies.get('classic/beginner')).toMatchObject({ played: 1, won: 0 });
});
