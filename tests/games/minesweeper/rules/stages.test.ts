import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lookOf } from '../../../../src/games/minesweeper/rules/appearance';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { makeMove } from './knowing-player';
import { stages } from '../../../../src/games/minesweeper/rules/stages/stages';
import { minesLeft } from '../../../../src/games/minesweeper/rules/state';
import { classicRules, move } from './drawn-field';
import { around, dealt, finish, seeded } from './knowing-player';

/** What every square that is not a bomb or a special must show, counted the slow way. */
function naiveLook(size, bombs, specials, square) {
  const near = around(size, square);
  const special = near.filter((n) => specials.has(n)).length;
  const count = near.filter((n) => bombs.has(n)).length + special;
  return count && `${count} ${special ? 'yellow' : 'white'}`;
}

describe.each([
  [1, 9, 10, 0, 1, 1],
  [2, 9, 10, 7, 1, 0],
  [3, 9, 10, 8, 0, 0],
  [4, 16, 40, 0, 2, 2],
  [5, 16, 40, 12, 2, 0],
  [6, 16, 40, 14, 0, 0],
  [7, 25, 120, 0, 3, 3],
  [8, 25, 120, 20, 3, 0],
  [9, 25, 120, 23, 0, 0],
])('stage %i', (number, side, bombCount, mystery, shield, defuser) => {
  const { size } = stages[number - 1];

  test('holds its amounts, counts truly, has no coin toss, and can be finished', () => {
    const deals = fc.property(fc.nat(), fc.nat(side * side - 1), (seed, first) => {
      const random = seeded(seed);
      const game = finish(
        dealt({ kind: 'stages', level: String(number), size }, first, random),
        random,
      );
      expect(game.progress.phase).toBe('won');
      const looks = game.field.covers.map((_, square) => lookOf(game, square));
      const where = (wanted) => [...looks.keys()].filter((square) => wanted.test(looks[square]));
      const amounts = [/./, /flag/, /mystery/, /shield/, /defuser/].map(
        (look) => where(look).length,
      );
      expect(amounts).toEqual([side * side, bombCount, mystery, shield, defuser]);

      const [bombs, specials] = [new Set(where(/flag/)), new Set(where(/mystery|shield|defuser/))];
      const numbers = new Set(where(/^\d/));
      expect(numbers).toContain(first);
      expect([...numbers].filter((n) => looks[n] !== naiveLook(size, bombs, specials, n))).toEqual(
        [],
      );
      for (const special of specials) {
        expect(around(size, special).some((n) => bombs.has(n))).toBe(true);
        const isUnnoticed = (bomb) => {
          const swapped = (set, out, into) => ({
            has: (n) => n === into || (n !== out && set.has(n)),
          });
          const after = [swapped(bombs, bomb, special), swapped(specials, special, bomb)];
          return [...around(size, bomb), ...around(size, special)].every(
            (n) => !numbers.has(n) || naiveLook(size, ...after, n) === looks[n],
          );
        };
        expect([...bombs].filter(isUnnoticed)).toEqual([]);
      }
      expect(stateOf({ setUp: game.setUp, log: JSON.parse(JSON.stringify(game.moves)) })).toEqual(
        game,
      );
    });
    fc.assert(deals, { numRuns: side === 9 ? 40 : 8 });
  });
});

/** A stage drawn as text: `*` is a bomb, and m, s and d are the specials. */
function stageOn(rows) {
  const letters = [...rows.join('')];
  const kinds = { m: 'mystery', s: 'shield', d: 'defuser' };
  const mines = [...letters.keys()].filter((n) => letters[n] === '*');
  const specials = letters.flatMap((letter, n) => (letter in kinds ? [[n, kinds[letter]]] : []));
  const size = { width: rows[0].length, height: rows.length, mineCount: mines.length };
  const log = [
    { type: 'lay', mines, time: 0 },
    { type: 'place', specials, time: 0 },
  ];
  return stateOf({ setUp: { kind: 'stages', level: '1', size, rules: classicRules }, log });
}

test('a flood stops beside a special', () => {
  const game = stageOn(['...m*.']);
  move(game, 'open', 0, 0);
  expect([0, 1, 2, 3].map((n) => lookOf(game, n))).toEqual([0, 0, '1 yellow', 'covered']);
});

test('shields add up, each takes one blast, and the bomb then counts as found', () => {
  const game = stageOn(['s*s**.']);
  for (const x of [0, 2, 1, 3]) move(game, 'open', x, 0);
  move(game, 'mark', 1, 0);
  expect([lookOf(game, 1), minesLeft(game), game.progress.phase]).toEqual([
    'shielded',
    1,
    'playing',
  ]);
  move(game, 'open', 4, 0);
  expect([lookOf(game, 3), lookOf(game, 4)]).toEqual(['shielded', 'exploded']);
});

test.each([
  ['d*****.', 4],
  ['d**.', 2],
])('the defuser of %s leaves %i flags, one of them the player’s', (row, flags) => {
  const play = stageOn([row]);
  move(play, 'mark', 1, 0);
  makeMove(play, { type: 'open', square: 0 }, 0, seeded(1));
  const { covers, mines } = play.field;
  expect([...mines].filter((mine) => covers[mine] === 'flag')).toHaveLength(flags);
});

test('a chord counts flags, shown bombs and open specials', () => {
  const game = stageOn(['s**', 'm..', '...']);
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [1, 1],
  ])
    move(game, 'open', x, y);
  move(game, 'mark', 2, 0);
  expect(move(game, 'chord', 1, 1)).toEqual([]);
  move(game, 'open', 0, 1);
  expect(move(game, 'chord', 0, 1)).toEqual([]);
  expect(move(game, 'chord', 1, 1).at(-1)).toEqual({ type: 'won' });
});
