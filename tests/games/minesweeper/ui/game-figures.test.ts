import { afterEach, expect, test, vi } from 'vitest';
import { figuresCsv } from '../../../../src/games/minesweeper/formats/figures-csv';
import { gamesAt } from '../../../../src/games/minesweeper/rules/progress/trends';
import { studyGame } from '../../../../src/games/minesweeper/solver/study';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import {
  fillInFigures,
  forgetStatistics,
  gameFigures,
} from '../../../../src/games/minesweeper/store/game-figures';
import { everyGame, listGames } from '../../../../src/games/minesweeper/store/game-list';
import { pastGames, playerOf, replays } from '../../../../src/games/minesweeper/store/past-games';
import { bestTimes } from '../../../../src/games/minesweeper/store/records';
import { Result } from '../../../../src/games/minesweeper/store/result.svelte';
import { storeHeld, writeTogether } from '../../../../src/platform/writes';
import { fillStorage } from '../../../support/database';
import { quitAndForgetAll } from '../../../support/sessions';
import { gameOn, move } from '../rules/drawn-field';
import { figuresWith } from '../rules/sample-figures';

afterEach(quitAndForgetAll);

const fillIn = () => fillInFigures(async (recording) => studyGame(recording));
const flaglessTimes = async () => (await bestTimes.get('classic/beginner/flagless')).times;

async function played({ won, milliseconds = 1000 }) {
  const { setUp, log } = gameOn(['.*.']);
  const game = stateOf({ setUp: { ...setUp, level: 'beginner' }, log });
  move(game, 'open', 0, 0);
  move(game, 'open', won ? 2 : 1, 0, milliseconds);
  const result = new Result(game);
  await result.enter('Ada');
  return result;
}

test('a win without flags enters both tables once, and is renamed in both', async () => {
  const result = await played({ won: true });
  await Promise.all([fillIn(), fillIn()]);
  expect(await flaglessTimes()).toMatchObject([{ id: result.id, name: 'Ada' }]);
  await result.rename('Bea');
  const tables = [...(await bestTimes.list()).values()];
  expect(tables.map(({ times }) => times.map(({ name }) => name))).toEqual([['Bea'], ['Bea']]);
});

test('a name that is typed while a win is being studied reaches both tables', async () => {
  const renamed = await played({ won: true });
  await played({ won: true, milliseconds: 2000 });
  // The second game is studied after the first one's name was read, and before it is written.
  let studied = 0;
  await fillInFigures(async (recording) => {
    if (++studied === 2) await renamed.rename('Bea');
    return studyGame(recording);
  });
  expect((await flaglessTimes()).map(({ name }) => name)).toEqual(['Bea', 'Ada']);
  expect(await playerOf(renamed.id)).toBe('Bea');
});

test('an old replay is kept until it has been studied, and its figures after that', async () => {
  const { id } = await played({ won: false });
  const game = await pastGames.get(id);
  await writeTogether(
    Array.from({ length: 100 }, (_, n) => pastGames.putting(`${n}`, { ...game, order: n + 2 })),
  );
  await played({ won: false });
  expect(await replays.has(id)).toBe(true);
  await fillIn();
  await played({ won: false });
  expect(await replays.has(id)).toBe(false);
  expect(await gameFigures.get(id)).toMatchObject({ won: false, cause: 'blunder', mines: 1 });
});

test('figures that were reset stay gone, even those being studied at the time', async () => {
  await played({ won: false });
  await fillIn();
  await played({ won: false });
  await fillInFigures(async (recording) => {
    await forgetStatistics();
    return studyGame(recording);
  });
  await fillIn();
  expect((await gameFigures.list()).size).toBe(0);
  expect((await replays.list()).size).toBe(2);
});

test('with storage full, figures are shown, and stored once there is room', async () => {
  const makeRoom = fillStorage();
  const { id } = await played({ won: true });
  await fillIn();
  expect(await gameFigures.has(id)).toBe(true);
  makeRoom();
  await storeHeld();
  expect(await gameFigures.has(id)).toBe(true);
  expect(await flaglessTimes()).toHaveLength(1);
});

test('games are filtered and sorted, with or without a replay', () => {
  const figures = new Map(
    Object.entries({
      slow: { date: 1, milliseconds: 30_000, clicks: 10, flagless: true },
      fast: { date: 2, milliseconds: 5000 },
      loss: { date: 3, milliseconds: 100, won: false },
      expert: { date: 4, level: 'expert', milliseconds: 20_000, solved: 150, clicks: 150 },
    }).map(([id, changes]) => [id, figuresWith(changes)]),
  );
  const games = everyGame(new Map([['expert', figures.get('expert')]]), figures);
  const listed = (listing) =>
    listGames(games, { level: '', result: 'all', order: 'newest', ...listing })
      .map(({ id }) => id)
      .join(' ');
  expect(games.map(({ hasReplay }) => hasReplay)).toEqual([true, false, false, false]);
  expect(listed({ order: 'oldest' })).toBe('slow fast loss expert');
  expect(listed({ order: 'time' })).toBe('fast expert slow loss');
  expect(listed({ order: 'rate' })).toBe('expert fast slow loss');
  expect(listed({ order: 'efficiency' })).toBe('slow expert fast loss');
  expect(listed({ level: 'classic/beginner', result: 'won' })).toBe('fast slow');
  expect(listed({ result: 'flagless' })).toBe('slow');
  expect(listed({ result: 'lost' })).toBe('loss');
});

test('games stay in the order of play when the clock is wrong, and keep their dates', async () => {
  const years = [2026, 2099, 2001, 2026];
  for (const [n, year] of years.entries()) {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(year, 5, n + 1));
    await played({ won: true, milliseconds: 1000 * (n + 1) });
    clock.mockRestore();
  }
  await fillIn();
  const figures = await gameFigures.list();
  const times = (games) => games.map(({ milliseconds }) => milliseconds / 1000);
  expect(times(gamesAt('classic/beginner', figures.values()))).toEqual([1, 2, 3, 4]);
  expect(times(everyGame(new Map(), figures))).toEqual([4, 3, 2, 1]);
  expect(figuresCsv(figures.values()).match(/(?<=^")\d{4}/gm)).toEqual(years.map(String));
  expect(times(await flaglessTimes())).toEqual([1, 2, 3, 4]);
});

test('in an order of merit, a win that entered no records follows those that did', () => {
  const figures = new Map([
    ['loss', figuresWith({ milliseconds: 100, won: false })],
    ['takenOver', figuresWith({ milliseconds: 200, aside: 'practice' })],
    ['earned', figuresWith({ milliseconds: 9000 })],
  ]);
  const games = listGames(everyGame(new Map(), figures), {
    level: '',
    result: 'all',
    order: 'time',
  });
  expect(games.map(({ id }) => id)).toEqual(['earned', 'takenOver', 'loss']);
});
