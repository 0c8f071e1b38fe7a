import { expect, test } from 'vitest';
import { applyMove } from '../../../../src/games/minesweeper/rules/apply';
import { applyInput } from '../../../../src/games/minesweeper/rules/input';
import { timeOnCourse } from '../../../../src/games/minesweeper/rules/progress/game-figures';
import { studyGame } from '../../../../src/games/minesweeper/solver/study';
import { gameOn, move } from '../rules/drawn-field';

test.each([
  // The 1 has only one covered neighbour.
  ['blunder', '..*.*.', [0, 2]],
  // The only mine is beside the 1, so the far squares are safe.
  ['needless', '*....', [1, 0]],
  ['forced', '*...*', [1, 0]],
])('a loss is judged %s on %s', (cause, row, squares) => {
  const game = gameOn([row]);
  for (const x of squares) move(game, 'open', x, 0);
  expect(studyGame(game)).toMatchObject({ won: false, cause });
});

function pressing(game, ...presses) {
  for (const [key, x] of presses) {
    const asked = applyInput(game, { type: 'key', key, x: x + 0.5, y: 0.5, time: 0 });
    applyMove(game, { ...asked, time: 0 });
  }
  return studyGame({ setUp: { ...game.setUp, level: 'beginner' }, log: game.log });
}

test('clicks are split by kind, and those that changed nothing are wasted', () => {
  const figures = pressing(
    gameOn(['*.....']),
    ['open', 1],
    ['open', 1],
    ['flag', 0],
    ['open', 0],
    ['open', 1],
  );
  expect(figures).toMatchObject({ won: true, left: 2, right: 1, chords: 2, wasted: 2, zini: 1 });
  expect(figures.flagless).toBe(false);
});

test('a flag that was taken off again is still a flag, and a try that placed none is not', () => {
  const won = (...first) => pressing(gameOn(['*.....']), ['open', 1], ...first, ['open', 5]);
  expect(won(['flag', 0], ['flag', 0]).flagless).toBe(false);
  expect(won(['flag', 1]).flagless).toBe(true);
});

test('a loss that was taken back is studied as the loss', () => {
  const game = gameOn(['..*.*.']);
  move(game, 'open', 0, 0);
  move(game, 'open', 2, 0, 2000);
  applyMove(game, { type: 'takeBack', time: 3000 });
  for (const x of [3, 5]) move(game, 'open', x, 0, 4000);
  const figures = studyGame(game);
  expect(figures).toMatchObject({ won: false, milliseconds: 2000, solved: 1, bbbv: 3 });
  expect(timeOnCourse(figures)).toBe(6000);
});
