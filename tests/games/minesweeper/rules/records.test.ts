import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bbbvOf } from '../../../../src/games/minesweeper/rules/figures';
import { bestOf, tableFor, tableId } from '../../../../src/games/minesweeper/rules/records';
import { latestTimesOf, talliesOf } from '../../../../src/games/minesweeper/rules/tally';
import { noRealFiles, realJson } from '../../../support/real-files';
import { gameOn, move } from './drawn-field';

test('3BV counts openings and the numbers that none reaches', () => {
  const game = gameOn(['..*.*..', '..*.*..']);
  expect(bbbvOf(game.field)).toEqual({ bbbv: 4, solved: 0 });
  move(game, 'open', 0, 0);
  move(game, 'open', 3, 0);
  move(game, 'open', 5, 0);
  expect(bbbvOf(game.field)).toEqual({ bbbv: 4, solved: 2 });
});

test.skipIf(noRealFiles)('3BV is that of every real game', () => {
  for (const { width, height, mines, bbbv } of realJson('replays', 'expected.json')) {
    const letter = (square) => (mines.includes(square) ? '*' : '.');
    const row = (y) => Array.from({ length: width }, (_, x) => letter(y * width + x)).join('');
    expect(bbbvOf(gameOn(Array.from({ length: height }, (_, y) => row(y))).field).bbbv).toBe(bbbv);
  }
});

test('a table goes by the level and the choices that change the game', () => {
  const idFor = (setUp, rules) => {
    const game = gameOn(['.*'], rules);
    const table = tableFor({ ...game, setUp: { ...game.setUp, ...setUp } });
    return table && tableId(table);
  };
  expect(idFor({ level: 'expert' }, { questionMarks: true })).toBe('classic/expert');
  expect(idFor({ level: 'expert' }, { flagToWin: true })).toBe('classic/expert/flagToWin');
  expect(idFor({ level: 'expert', practice: true })).toBeUndefined();
  expect(idFor({})).toBeUndefined();
});

test('a table holds the ten best, and a tie stays behind', () => {
  const times = Array.from({ length: 10 }, (_, n) => ({ id: n, milliseconds: n, date: 0 }));
  expect(bestOf([{ id: 'tie', milliseconds: 9, date: 1 }, ...times])).toEqual(times);
  expect(bestOf([...times, { id: 'new', milliseconds: 0, date: 1 }])[1].id).toBe('new');
});

const resultsOf = (counts, ...times) =>
  times.map((winningTime, listedAt) => ({ level: 'level', counts, winningTime, listedAt }));

test('a loss ends a streak, and the longest is remembered', () => {
  const tally = talliesOf(resultsOf('yes', 5, 6, undefined, 7).reverse(), []).get('level');
  expect(tally).toEqual({ played: 4, won: 3, streak: 1, longestStreak: 2, times: [5, 6, 7] });
});

test('carried totals count as the largest of them or as their games, and later games add to that', () => {
  const carried = [2, 3].map((won) => ({
    level: 'level',
    played: won,
    won,
    streak: won,
    longestStreak: won,
    times: [],
  }));
  const wonWith = (...times) =>
    talliesOf(
      [...resultsOf('carried', ...times), ...resultsOf('yes', 9), ...resultsOf('no', 9)],
      carried,
    ).get('level').won;
  expect([wonWith(1, 2), wonWith(1, 2, 3, 4, 5)]).toEqual([4, 6]);
});

test('the latest times are the last of the tally’s', () => {
  const result = fc.record({
    level: fc.constantFrom('level', 'other'),
    counts: fc.constantFrom('yes', 'yes', 'no', 'carried'),
    listedAt: fc.nat(20),
    winningTime: fc.option(fc.nat(50), { nil: undefined }),
  });
  const carried = [
    { level: 'level', played: 2, won: 2, streak: 2, longestStreak: 2, times: [7, 8] },
  ];
  fc.assert(
    fc.property(fc.array(result, { maxLength: 40, size: 'max' }), (results) => {
      const { times } = talliesOf(results, carried).get('level');
      expect(latestTimesOf(results, carried, { level: 'level', count: 3 })).toEqual(
        times.slice(-3),
      );
    }),
    { seed: 1 },
  );
});
