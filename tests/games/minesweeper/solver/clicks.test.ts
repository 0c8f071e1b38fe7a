import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainRules, recordingOn } from '../../../../src/games/minesweeper/formats/layout';
import { demonstration } from '../../../../src/games/minesweeper/formats/replays/demonstration';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { figuresOf } from '../../../../src/games/minesweeper/rules/figures';
import { fewestClicks, greedyZini } from '../../../../src/games/minesweeper/solver';
import { noRealFiles, realJson } from '../../../support/real-files';

const boards = (longest) =>
  fc
    .tuple(fc.integer({ min: 1, max: longest }), fc.integer({ min: 1, max: longest }))
    .chain(([width, height]) =>
      fc
        .uniqueArray(fc.nat(width * height - 1), {
          maxLength: Math.floor((width * height) / 4),
          size: 'max',
        })
        .map((mines) => ({ width, height, mines })),
    );

/** By the game's own rules, every click must change the field, and the last must win. */
function expectToClear(board, clicks) {
  const game = stateOf(recordingOn(board, plainRules));
  for (const click of clicks) expect(applyMove(game, { ...click, time: 0 })).not.toEqual([]);
  expect(game.progress.phase).toBe('won');
}

/** Tries every click in every position that can be reached. */
function trueMinimum(board) {
  const start = recordingOn(board, plainRules);
  const clicks = [...Array(board.width * board.height).keys()].flatMap((square) =>
    (board.mines.includes(square) ? ['mark'] : ['open', 'chord']).map((type) => ({ type, square })),
  );
  const seen = new Set();
  const logs = [start.log];
  for (const log of logs) {
    for (const click of clicks) {
      const longer = [...log, { ...click, time: 0 }];
      const { field, progress } = stateOf({ ...start, log: longer });
      if (progress.phase === 'won') return log.length;
      if (seen.size < seen.add(field.covers.join()).size) logs.push(longer);
    }
  }
}

test('the fewest clicks clear any board, and never take more than ZiNi', () => {
  const clears = fc.property(boards(10), (board) => {
    const clicks = fewestClicks(board);
    expectToClear(board, clicks);
    expect(clicks.length).toBeLessThanOrEqual(greedyZini(board));
  });
  fc.assert(clears, { numRuns: 40 });
});

test('on a tiny board, no way of clicking is shorter', () => {
  const isShortest = fc.property(boards(3), (board) => {
    expect(fewestClicks(board)).toHaveLength(trueMinimum(board));
  });
  fc.assert(isShortest, { numRuns: 30, examples: [[{ width: 3, height: 3, mines: [4] }]] });
});

test('a board always gets the same clicks, and the viewer counts just those', () => {
  const board = { width: 8, height: 8, mines: [3, 9, 14, 20, 27, 33, 38, 45, 50, 60] };
  const clicks = fewestClicks(board);
  expect(fewestClicks(board)).toEqual(clicks);
  expect(new Set(clicks.map(({ type }) => type)).size).toBe(3);
  const shown = stateOf(demonstration(board, clicks));
  expect(shown).toMatchObject({ progress: { phase: 'won' }, wasHelped: true });
  expect(figuresOf(shown).clicks).toBe(clicks.length);
});

test.each([
  [{ width: 0, height: 2, mines: [] }, 'width and height'],
  [{ width: 2, height: 2, mines: [4] }, 'squares of the board'],
  [{ width: 2, height: 2, mines: [1, 1] }, 'different squares'],
])('%j is refused', (board, cause) => expect(() => fewestClicks(board)).toThrow(cause));

describe.skipIf(noRealFiles)('the boards of real replays', () => {
  test("have ms-toollib's ZiNi", () => {
    const real = realJson('zini.json');
    expect(real.map(greedyZini)).toEqual(real.map(({ zini }) => zini));
  });

  test('take no more than the best of its 10,000 tries, and fewer in all', () => {
    let saved = 0;
    for (const board of realJson('zini.json')) {
      const clicks = fewestClicks(board);
      expectToClear(board, clicks);
      expect(clicks.length).toBeLessThanOrEqual(board.best);
      saved += board.best - clicks.length;
    }
    expect(saved).toBeGreaterThan(0);
  }, 60_000);
});
