import { expect, test } from 'vitest';
import { boardFor } from '../../../../src/games/pairs/rules/board-size';

test.each([
  [2, 2, 2],
  [3, 3, 2],
  [4, 4, 2],
  [5, 5, 2],
  [6, 4, 3],
  [7, 4, 4],
  [12, 6, 4],
  [13, 7, 4],
  [32, 8, 8],
  [200, 20, 20],
])('%i pairs suit %i by %i', (pairs, columns, rows) => {
  expect(boardFor(pairs)).toEqual({ columns, rows });
});
