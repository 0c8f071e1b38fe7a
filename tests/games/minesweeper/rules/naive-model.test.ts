import fc from 'fast-check';
import { expect, test } from 'vitest';
import { affectedSquares } from '../../../../src/games/minesweeper/rules/appearance';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { minesLeft } from '../../../../src/games/minesweeper/rules/state';
import { drawn, gameOn, move } from './drawn-field';

/** The rules written the slow and obvious way, sharing nothing with the product. */
function naiveGame(rows, questionMarks) {
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({ x, y, mine: letter === '*', shows: '#' })),
  );
  const around = (a) =>
    cells.filter((b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1);
  const count = (cell) => around(cell).filter((other) => other.mine).length;
  const isOpen = (cell) => /\d/.test(cell.shows);
  const open = (cell) => {
    if (!'#?'.includes(cell.shows)) return;
    cell.shows = cell.mine ? '!' : String(count(cell));
    if (cell.shows === '0') around(cell).forEach(open);
  };
  const lost = () => cells.some((cell) => cell.shows === '!');
  const won = () => !lost() && cells.every((cell) => cell.mine || isOpen(cell));
  const shown = ({ mine, shows }) => {
    if (won()) return mine ? 'F' : shows;
    if (lost() && shows === 'F') return mine ? 'F' : 'X';
    return lost() && mine && shows !== '!' ? '*' : shows;
  };
  return {
    play(type, square) {
      const cell = cells[square];
      if (lost() || won()) return;
      const marks = { '#': 'F', F: questionMarks ? '?' : '#', '?': '#' };
      const flags = around(cell).filter((other) => other.shows === 'F').length;
      if (type === 'open') open(cell);
      if (type === 'mark') cell.shows = marks[cell.shows] ?? cell.shows;
      if (type === 'chord' && isOpen(cell) && flags === count(cell)) around(cell).forEach(open);
    },
    picture: () => cells.map(shown).join(''),
    result: () => (lost() ? 'lost' : won() ? 'won' : undefined),
  };
}

const layouts = fc
  .tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 5 }))
  .chain(([width, height]) => {
    const letter = fc.constantFrom(...'......*');
    const row = fc.string({ unit: letter, minLength: width, maxLength: width });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .filter((rows) => rows.join('').includes('.'));
const moves = fc.array(fc.tuple(fc.constantFrom('open', 'mark', 'chord', 'chord'), fc.nat(999)), {
  maxLength: 60,
  size: 'max',
});

test('any moves on any field agree with a naive model, report their changes, and replay', () => {
  const results = new Set();
  fc.assert(
    fc.property(layouts, moves, fc.boolean(), (rows, moves, questionMarks) => {
      const game = gameOn(rows, { questionMarks });
      const model = naiveGame(rows, questionMarks);
      const { width, height, mineCount } = game.field;
      for (const [type, pick] of moves) {
        const square = pick % (width * height);
        const before = model.picture();
        const events = move(game, type, square % width, Math.floor(square / width));
        model.play(type, square);
        const after = model.picture();
        expect(drawn(game).join('')).toBe(after);
        expect(minesLeft(game)).toBe(mineCount - after.replace(/[^FX]/g, '').length);
        const reported = events.flatMap((event) => affectedSquares(game, event));
        expect([...before].map((old, n) => (reported.includes(n) ? after[n] : old)).join('')).toBe(
          after,
        );
      }
      expect(game.progress.phase).toMatch(model.result() ?? /ready|playing/);
      expect(stateOf({ setUp: game.setUp, log: JSON.parse(JSON.stringify(game.moves)) })).toEqual(
        game,
      );
      results.add(model.result());
    }),
    { numRuns: 400 },
  );
  expect(results).toEqual(new Set(['won', 'lost', undefined]));
});
