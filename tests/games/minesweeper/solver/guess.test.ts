import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestGuess } from '../../../../src/games/minesweeper/solver';
import { chooseGuess } from '../../../../src/games/minesweeper/solver/guess/choose-guess';
import { UndecidedPosition } from '../../../../src/games/minesweeper/solver/guess/undecided-position';
import {
  threatsIn,
  unavoidableChains,
} from '../../../../src/games/minesweeper/solver/guess/fifty-fifties';
import { Outlook } from '../../../../src/games/minesweeper/solver/guess/outlook';
import { oddsOf } from '../../../../src/games/minesweeper/solver/odds/odds';
import { puzzleOf } from '../../../../src/games/minesweeper/solver/puzzle';
import { around } from '../rules/knowing-player';
import { fittingLayouts, positionOfRows, smallPositions } from './small-positions';

const squaresOf = ({ shown }, isWanted) => [...shown.keys()].filter((n) => isWanted(shown[n]));
const layoutsOf = (position) =>
  fittingLayouts(position, { numbers: squaresOf(position, (n) => n >= 0), total: position.mines });
const numberAt = (position, square, layout) =>
  around(position, square).filter((near) => layout.includes(near)).length;
const chancesIn = (position) => oddsOf(puzzleOf(position)).chances;
const undecidedOf = (position) =>
  new UndecidedPosition(position, puzzleOf(position), chancesIn(position), { work: 1e9 });

/** The layouts in which a square is safe, by the number that it shows. */
function outcomesOf(position, square, layouts) {
  const groups = Array.from({ length: 9 }, () => []);
  for (const layout of layouts)
    if (!layout.includes(square)) groups[numberAt(position, square, layout)].push(layout);
  return groups.filter((group) => group.length > 0);
}

/** Played on by logic until a guess is needed. */
const stuckPositions = smallPositions
  .map((start) => {
    const position = { ...start, shown: [...start.shown] };
    const layout = layoutsOf(start).at(-1);
    for (;;) {
      const chances = chancesIn(position);
      const safe = squaresOf(position, (n) => n < 0).filter((square) => chances[square] === 0);
      if (safe.length === 0) return position;
      for (const square of safe) position.shown[square] = numberAt(position, square, layout);
    }
  })
  .filter((position) => chancesIn(position).some((chance) => chance % 1 > 0));

/** How many layouts best play wins after opening a square. It tries every square, with no short cuts. */
function bruteWins(position) {
  const known = new Map();
  function wins(layouts, covered) {
    if (layouts.length === 1) return 1;
    const key = `${covered} ${layouts.join(';')}`;
    if (!known.has(key))
      known.set(key, Math.max(...covered.map((square) => after(square, layouts, covered))));
    return known.get(key);
  }
  function after(square, layouts, covered) {
    const left = covered.filter((other) => other !== square);
    return outcomesOf(position, square, layouts).reduce((sum, some) => sum + wins(some, left), 0);
  }
  const [layouts, covered] = [layoutsOf(position), squaresOf(position, (n) => n < 0)];
  return new Map(
    covered.map((square) => [square, after(square, layouts, covered) / layouts.length]),
  );
}

test('an endgame is played as well as it can be, and its chance of winning is exact', () => {
  const small = stuckPositions.filter((position) => squaresOf(position, (n) => n < 0).length <= 9);
  fc.assert(
    fc.property(small, fc.nat(), (position, bits) => {
      const brute = bruteWins(position);
      const most = Math.max(...brute.values());
      const { square, winChance } = chooseGuess(position, (one) => (bits >> one) % 2 === 1);
      expect(brute.get(square)).toBeCloseTo(most, 9);
      expect(winChance).toBeCloseTo(most, 9);
    }),
    { numRuns: 150 },
  );
});

test('looking two clicks ahead gives the odds that brute force does', () => {
  function check(position, outlook, layouts, picks) {
    const { undecided } = outlook.known;
    for (const square of undecided.squares) {
      const mined = layouts.filter((layout) => layout.includes(square));
      expect(outlook.chanceAt(square)).toBeCloseTo(mined.length / layouts.length, 9);
    }
    expect(outlook.layoutCount).toBe(layouts.length);
    if (picks.length === 0) return;
    const square = undecided.squares[picks[0] % undecided.squares.length];
    if (outlook.known.opened.includes(square) || outlook.chanceAt(square) > 1 - 1e-9) return;
    const outcomes = outcomesOf(position, square, layouts);
    outlook.forEachOutcome(square, (next) =>
      check(position, next, outcomes.shift(), picks.slice(1)),
    );
    expect(outcomes).toEqual([]);
  }
  fc.assert(
    fc.property(stuckPositions, fc.nat(), fc.nat(), (position, ...picks) =>
      check(position, Outlook.of(undecidedOf(position)), layoutsOf(position), picks),
    ),
  );
});

/** Expert's size, with these rows at the top left and the rest covered. */
const onExpert = (...rows) => Array.from({ length: 16 }, (_, y) => (rows[y] ?? '').padEnd(30, '?'));

test('a safe square comes before any guess', () => {
  expect([1, 30, 31]).toContain(bestGuess({ rows: onExpert('0'), mines: 99 }));
});

test('a corner is the first guess, and the next after a corner that shows 1', () => {
  const corners = [0, 29, 450, 479];
  expect(corners).toContain(bestGuess({ rows: onExpert(), mines: 99 }));
  expect(corners.slice(1)).toContain(bestGuess({ rows: onExpert('1'), mines: 99 }));
});

test('a 50/50 that nothing can settle is taken at once, though other squares are safer', () => {
  const position = positionOfRows(onExpert('???', '14?', '14?'), 99);
  expect(unavoidableChains(undecidedOf(position))).toEqual([[0, 1]]);
  expect(chooseGuess(position)).toMatchObject({ square: 0, why: 'fiftyFifty' });
  expect(chooseGuess(position).least).toBeLessThan(0.25);
  expect(chooseGuess(position, (square) => square === 0).square).toBe(1);
});

test('a 50/50 that a covered square could settle is only a threat', () => {
  const position = positionOfRows(onExpert('??', '1'), 99);
  expect(unavoidableChains(undecidedOf(position))).toEqual([]);
  const { chance, outlook } = threatsIn(Outlook.of(undecidedOf(position))).find(
    ({ squares }) => `${squares}` === '0,1',
  );
  expect([chance > 0, outlook.chanceAt(0), outlook.chanceAt(2)]).toEqual([true, 0.5, 1]);
});

test('a flagged square is passed over only when another is as good', () => {
  const position = positionOfRows(onExpert('1'), 99);
  const { square } = chooseGuess(position);
  expect([29, 450, 479].filter((corner) => corner !== square)).toContain(
    chooseGuess(position, (one) => one === square).square,
  );
  expect(chooseGuess(position, (one) => one !== 1).square).not.toBe(1);
});

test('the same position gives the same guess, whatever was asked before', () => {
  const rows = onExpert('01?', '12?');
  const first = bestGuess({ rows, mines: 99 });
  bestGuess({ rows: onExpert('2'), mines: 40 });
  expect(bestGuess({ rows, mines: 99 })).toBe(first);
});

test('a position with nothing to open, or that cannot be, is refused with the cause', () => {
  expect(() => bestGuess({ rows: ['1?'], mines: 1 })).toThrow('Every covered square is a mine.');
  expect(() => bestGuess({ rows: ['2?'], mines: 1 })).toThrow('No layout');
});
