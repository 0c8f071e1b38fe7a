import { lookOf } from '../../../../src/games/minesweeper/rules/appearance';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';

export const classicRules = {
  questionMarks: false,
  clickChords: false,
  openingStart: false,
  flagToWin: false,
  noGuessing: false,
};

/** A game on a layout drawn as rows of text, where `*` is a mine. */
export function gameOn(rows, rules = {}) {
  const mines = [...rows.join('')].flatMap((letter, square) => (letter === '*' ? [square] : []));
  const size = { width: rows[0].length, height: rows.length, mineCount: mines.length };
  return stateOf({
    setUp: { kind: 'classic', size, rules: { ...classicRules, ...rules } },
    log: [{ type: 'lay', mines, time: 0 }],
  });
}

export function move(game, type, x, y, time = 0) {
  return applyMove(game, { type, square: y * game.field.width + x, time });
}

const letters = {
  covered: '#',
  flag: 'F',
  question: '?',
  mine: '*',
  exploded: '!',
  wrongFlag: 'X',
  shielded: '@',
};

/** What the player sees, as rows of text. */
export function drawn(game) {
  const { width, height } = game.field;
  const letterAt = (square) => letters[lookOf(game, square)] ?? lookOf(game, square);
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join(''),
  );
}
