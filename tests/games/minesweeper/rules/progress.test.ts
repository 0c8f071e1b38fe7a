import { expect, test } from 'vitest';
import { adviceFor } from '../../../../src/games/minesweeper/rules/progress/advice';
import {
  gamesAt,
  gamesOnDay,
  rollingAverages,
  trendOf,
} from '../../../../src/games/minesweeper/rules/progress/trends';
import { figuresWith } from './sample-figures';

const some = (length, changes) => Array.from({ length }, () => figuresWith(changes));
const lost = (length, cause) => some(length, { won: false, cause });

test('a level has its own games that count, oldest first', () => {
  const games = [{ date: 2 }, { date: 1 }, { aside: 'helped' }, { level: 'expert' }];
  expect(gamesAt('classic/beginner', games.map(figuresWith)).map(({ date }) => date)).toEqual([
    1, 2,
  ]);
});

test('a trend is of wins, and a win in no time has no rate', () => {
  const games = [figuresWith(), ...lost(1), figuresWith({ milliseconds: 0, clicks: 10 })];
  expect(trendOf('time', games, [10_000, 0])).toEqual([10, 0]);
  expect(trendOf('rate', games, [])).toEqual([2]);
  expect(trendOf('efficiency', games, [])).toEqual([80, 200]);
});

test('times that only the tally has are charted, after an older best time', () => {
  const games = [1000, 9000].map((milliseconds) => figuresWith({ milliseconds }));
  expect(trendOf('time', games, [7000, 9000, 9000])).toEqual([1, 7, 9, 9]);
});

test('a rolling average starts once it has enough wins', () => {
  expect(rollingAverages([3, 6, 9, 0], 3)).toEqual([6, 5]);
});

test('today runs from local midnight to midnight', () => {
  const [start, end] = [5, 6].map((day) => new Date(2026, 2, day).getTime());
  const games = [start - 1, start, end - 1, end].map((date) => figuresWith({ date }));
  expect(gamesOnDay(games, start + 5000)).toEqual(games.slice(1, 3));
});

test.each([
  [{ topic: 'tooFew', needed: 4 }, some(1)],
  [
    { topic: 'blunder', count: 3, games: 10 },
    [...some(6), ...lost(3, 'blunder'), ...lost(1, 'needless')],
  ],
  [{ topic: 'needless', count: 3, games: 10 }, [...some(7, { wasted: 9 }), ...lost(3, 'needless')]],
  [{ topic: 'wasted', share: 0.2 }, some(5, { wasted: 5 })],
  [{ topic: 'clicks', share: 1 }, some(5, { clicks: 36 })],
  [{ topic: 'forced', count: 5, games: 10 }, [...some(5), ...lost(5, 'forced')]],
  [{ topic: 'finishing' }, lost(5)],
  [{ topic: 'speed' }, [...lost(100, 'blunder'), ...some(50)]],
])('the advice is %j', (advice, games) => {
  expect(adviceFor(games)).toEqual(advice);
});
