import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mineProbabilities } from '../../../../src/games/minesweeper/solver';
import { oddsOf } from '../../../../src/games/minesweeper/solver/odds/odds';
import { puzzleOf } from '../../../../src/games/minesweeper/solver/puzzle';
import { noRealFiles, realJson } from '../../../support/real-files';
import { bruteOdds, positionOfRows, rowsOf, smallPositions } from './small-positions';

function expectOdds(found, expected) {
  const isWrong = (odds, n) =>
    odds % 1 === 0 ? found[n] !== odds : !(Math.abs(found[n] - odds) < 1e-9);
  expect([found.length, expected.filter(isWrong)]).toEqual([expected.length, []]);
}

test('on small boards the odds are those of brute force, with the right total or a wrong one', () => {
  const agrees = fc.property(smallPositions, fc.constantFrom(0, 0, 0, -1, 1, 3), (real, error) => {
    const position = { ...real, mines: real.mines + error };
    const expected = bruteOdds(position);
    const solve = () => mineProbabilities({ rows: rowsOf(position), mines: position.mines });
    if (Number.isNaN(expected[0])) expect(solve).toThrow('No layout of mines fits');
    else expectOdds(solve(), expected);
  });
  fc.assert(agrees, { numRuns: 600 });
});

test.skipIf(noRealFiles)('every reference position is exact', () => {
  for (const position of realJson('positions', 'open.json'))
    expectOdds(mineProbabilities(position), position.probabilities);
});

test.each([
  [['1?', '?3'], 1],
  [['10'], 0],
  [['8?'], 1],
  [['??'], 3],
])('%j with %i mines is an error that says so', (rows, mines) => {
  expect(() => mineProbabilities({ rows, mines })).toThrow('No layout of mines fits');
});

test('a ragged position is refused by its row', () => {
  expect(() => mineProbabilities({ rows: ['??', '?'], mines: 1 })).toThrow('Row 2');
});

test.each([400, 3000, 4500])(
  '100 by 100 with 400 separate pairs of numbers and %i mines does not overflow',
  (mines) => {
    const rows = Array.from({ length: 100 }, (_, y) =>
      (y % 5 === 2 ? '?1?1?' : '?????').repeat(20),
    );
    const odds = mineProbabilities({ rows, mines });
    expect(odds.reduce((sum, chance) => sum + chance)).toBeCloseTo(mines, 6);
  },
);

test('past its bound it gives only what is certain, and says so', () => {
  const position = positionOfRows(['0?????', '??????', '???2??', '??????', '??3???', '??????'], 9);
  const { chances, isComplete } = oddsOf(puzzleOf(position), 5);
  expect(isComplete).toBe(false);
  expect(new Set(chances)).toEqual(new Set([0, NaN]));
  expect(chances[1]).toBe(0);
});
