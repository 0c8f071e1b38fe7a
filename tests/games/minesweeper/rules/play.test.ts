import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { againRecording } from '../../../../src/games/minesweeper/rules/dealt';
import { applyInput, pressedSquares } from '../../../../src/games/minesweeper/rules/input';
import { makeMove } from './knowing-player';
import { classicRules, gameOn, move } from './drawn-field';

/** Square 0 is an open 1, and square 4 is a flagged mine. */
function playOn(rules = {}) {
  const game = gameOn(['...', '.*.'], rules);
  move(game, 'open', 0, 0);
  move(game, 'mark', 1, 1);
  const play = game;
  const input = (type, x, y, more = { button: 'left' }) =>
    applyInput(play, { type, x, y, time: 0, ...more });
  return { play, input };
}

const freshPlay = (size, rules) =>
  stateOf({ setUp: { kind: 'classic', size, rules: { ...classicRules, ...rules } }, log: [] });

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
  expect(play.log.slice(-2).map(({ type, x }) => [type, x])).toEqual([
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
  ['fingerFlag', { type: 'mark', square: 2 }],
  ['cancel', undefined],
])('after a %s, lifting opens nothing', (type, expected) => {
  const { input } = playOn();
  input('press', 2, 0);
  expect(input(type, 2, 0)).toEqual(expected);
  expect(input('release', 2, 0)).toBeUndefined();
});

test('the mines are laid at the first square that really opens, which is safe', () => {
  const play = freshPlay({ width: 2, height: 2, mineCount: 3 });
  const game = play;
  const random = xoroshiro128plus(1);
  makeMove(play, { type: 'mark', square: 0 }, 1, random);
  makeMove(play, { type: 'open', square: 0 }, 2, random);
  makeMove(play, { type: 'open', square: 2 }, 3, random);
  expect(game.moves.slice(2)).toEqual([
    { type: 'lay', mines: [0, 1, 3], time: 3 },
    { type: 'open', square: 2, time: 3 },
  ]);
  expect(game.progress.phase).toBe('won');
});

test.each([
  [16, 9],
  [17, 1],
])('with an opening start and %i mines in 25 squares, %i open', (mineCount, opened) => {
  const play = freshPlay({ width: 5, height: 5, mineCount }, { openingStart: true });
  const [{ squares }] = makeMove(play, { type: 'open', square: 12 }, 0, xoroshiro128plus(3));
  expect(squares).toHaveLength(opened);
});

test.each([
  // A capital is a press and a small letter a release, on the open 1 or on a covered square.
  ['a click', 'L2 l2', [1, 0, 0]],
  ['a click off the field', 'L2 l9', [1, 0, 0]],
  ['a flag', 'R2 r2', [0, 1, 0]],
  ['a useless right click', 'R0 r0', [0, 1, 0]],
  ['both buttons, right first', 'R0 L0 l0 r0', [0, 0, 1]],
  ['a one and a half click', 'R2 L0 r0 l0', [0, 1, 1]],
])('%s is counted as Arbiter counts it', (_, changes, expected) => {
  const { play, input } = playOn();
  for (const [letter, x] of changes.split(' ')) {
    const button = /l/i.test(letter) ? 'left' : 'right';
    input(/[LR]/.test(letter) ? 'press' : 'release', Number(x), 0, { button });
  }
  expect([play.clicks.left, play.clicks.right, play.clicks.chord]).toEqual(expected);
});

test('a recording gives the same play back, and its layout can be tried again', () => {
  const play = freshPlay({ width: 8, height: 8, mineCount: 10 });
  const random = xoroshiro128plus(5);
  for (const [time, type] of ['press', 'point', 'release'].entries()) {
    const asked = applyInput(play, { type, button: 'left', x: time, y: 0, time });
    if (asked) makeMove(play, asked, time, random);
  }
  expect(stateOf(JSON.parse(JSON.stringify({ setUp: play.setUp, log: play.log })))).toEqual(play);
  const again = stateOf(againRecording(play));
  expect(again.field.mines).toEqual(play.field.mines);
  expect(again).toMatchObject({ progress: { phase: 'ready' }, setUp: { practice: true } });
});
