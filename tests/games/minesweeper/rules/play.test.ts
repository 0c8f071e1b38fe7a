import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { gameFrom } from '../../../../src/games/minesweeper/rules/game';
import {
  interpret,
  makeMove,
  pressedSquares,
  startPlay,
} from '../../../../src/games/minesweeper/rules/play';
import { classicRules, gameOn, move } from './drawn-field';

/** Square 0 is an open 1, and square 4 is a flagged mine. */
function playOn(rules = {}) {
  const game = gameOn(['...', '.*.'], rules);
  move(game, 'open', 0, 0);
  move(game, 'mark', 1, 1);
  const play = { ...startPlay(game.setUp), game };
  const input = (type, x, y, more = { button: 'left' }) =>
    interpret(play, { type, x, y, time: 0, ...more });
  return { play, input };
}

test('the press follows the pointer, and the square under the release opens', () => {
  const { play, input } = playOn();
  input('press', 1.5, 0.5);
  expect(pressedSquares(play)).toEqual([1]);
  input('point', -0.1, 0.5);
  expect(pressedSquares(play)).toEqual([]);
  input('point', 2.9, 1.9);
  expect(pressedSquares(play)).toEqual([5]);
  expect(input('release', 2.9, 1.9)).toEqual({ type: 'open', square: 5 });
  expect(pressedSquares(play)).toEqual([]);
});

test('a release off the field makes no move, but is kept', () => {
  const { play, input } = playOn();
  input('press', 2, 0);
  expect(input('release', 3, 0)).toBeUndefined();
  expect(play.inputs.map(({ type, x }) => [type, x])).toEqual([
    ['press', 2],
    ['release', 3],
  ]);
});

test('both buttons press the covered, unflagged neighbours', () => {
  const { play, input } = playOn();
  input('press', 0, 0);
  input('press', 0, 0, { button: 'right' });
  expect(pressedSquares(play)).toEqual([1, 3]);
});

test.each([
  [true, 'chord', [1, 3]],
  [false, 'open', []],
])('a click on a number, with chording by click %s', (clickChords, type, pressed) => {
  const { play, input } = playOn({ clickChords });
  input('press', 0, 0);
  expect(pressedSquares(play)).toEqual(pressed);
  expect(input('release', 0, 0).type).toBe(type);
  expect(input('key', 0, 0, { key: 'open' }).type).toBe('chord');
});

test.each([
  ['hold', { type: 'mark', square: 2 }],
  ['cancel', undefined],
])('after a %s, lifting opens nothing', (type, expected) => {
  const { input } = playOn();
  input('press', 2, 0);
  expect(input(type, 2, 0)).toEqual(expected);
  expect(input('release', 2, 0)).toBeUndefined();
});

test('the mines are laid at the first square that really opens, which is safe', () => {
  const game = gameFrom({ size: { width: 2, height: 2, mineCount: 3 }, rules: classicRules });
  const random = xoroshiro128plus(1);
  makeMove(game, { type: 'mark', square: 0 }, 1, random);
  makeMove(game, { type: 'open', square: 0 }, 2, random);
  makeMove(game, { type: 'open', square: 2 }, 3, random);
  expect(game.moves.slice(2)).toEqual([
    { type: 'lay', mines: [0, 1, 3], time: 3 },
    { type: 'open', square: 2, time: 3 },
  ]);
  expect(game.progress.phase).toBe('won');
});
