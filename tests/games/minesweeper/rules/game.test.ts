import { expect, test } from 'vitest';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { elapsed, minesLeft } from '../../../../src/games/minesweeper/rules/state';
import { classicRules, drawn, gameOn, move } from './drawn-field';

const layout = ['...*.', '.....', '...*.'];

test('a blank floods as far as the numbers', () => {
  const game = gameOn(layout);
  move(game, 'open', 0, 0);
  expect(drawn(game)).toEqual(['001##', '002##', '001##']);
});

test('a flag protects its square from clicks and floods; a question mark does not', () => {
  const game = gameOn(layout, { questionMarks: true });
  move(game, 'mark', 0, 2);
  expect(move(game, 'open', 0, 2)).toEqual([]);
  move(game, 'mark', 1, 1);
  move(game, 'mark', 1, 1);
  expect(drawn(game)).toEqual(['#####', '#?###', 'F####']);
  move(game, 'open', 0, 0);
  expect(drawn(game)).toEqual(['001##', '002##', 'F01##']);
});

test('a chord needs exactly as many flags as the number', () => {
  const game = gameOn(layout);
  move(game, 'open', 0, 0);
  move(game, 'mark', 3, 0);
  expect(move(game, 'chord', 2, 1)).toEqual([]);
  move(game, 'chord', 2, 0);
  expect(drawn(game)).toEqual(['001F#', '0022#', '001##']);
});

test('a number with too many flags does not chord', () => {
  const game = gameOn(['*.', '..']);
  move(game, 'open', 1, 1);
  for (const x of [0, 1]) move(game, 'mark', x, 0);
  expect(move(game, 'chord', 1, 1)).toEqual([]);
});

test('a loss shows the mine that was hit, the others, and right and wrong flags', () => {
  const game = gameOn(['**.*.']);
  move(game, 'mark', 1, 0);
  move(game, 'mark', 2, 0);
  expect(move(game, 'open', 3, 0).at(-1)).toEqual({ type: 'lost' });
  expect(drawn(game)).toEqual(['*FX!#']);
  expect(move(game, 'open', 4, 0)).toEqual([]);
});

test('a win needs no flags, and flags the mines', () => {
  const game = gameOn(['..*']);
  expect(move(game, 'open', 0, 0, 700).at(-1)).toEqual({ type: 'won' });
  expect(drawn(game)).toEqual(['01F']);
  expect(minesLeft(game)).toBe(0);
  expect(elapsed(game.progress, 9000)).toBe(0);
});

test('the clock runs from the first opening to the result', () => {
  const game = gameOn(layout);
  move(game, 'mark', 4, 0, 100);
  expect(elapsed(game.progress, 400)).toBe(0);
  move(game, 'open', 0, 0, 500);
  expect(elapsed(game.progress, 750)).toBe(250);
  move(game, 'open', 3, 0, 2_000_500);
  expect(elapsed(game.progress, 9e9)).toBe(2_000_000);
});

test('a change of choices is a move, so it replays at the same moment', () => {
  const game = gameOn(['.*']);
  for (const x of [0, 0]) move(game, 'mark', x, 0);
  applyMove(game, { type: 'choose', rules: { ...classicRules, questionMarks: true }, time: 0 });
  for (const x of [1, 1]) move(game, 'mark', x, 0);
  expect(drawn(stateOf({ setUp: game.setUp, log: game.moves }))).toEqual(['#?']);
});

test('leaving out the losing move takes it back', () => {
  const game = gameOn(layout);
  move(game, 'open', 0, 0);
  const before = structuredClone(game);
  move(game, 'open', 3, 0);
  expect(stateOf({ setUp: game.setUp, log: game.moves.slice(0, -1) })).toEqual(before);
});

test('one click floods a whole field of 100 by 100', () => {
  const game = gameOn(['*'.padEnd(100, '.'), ...Array(99).fill('.'.repeat(100))]);
  expect(move(game, 'open', 50, 50)[0].squares).toHaveLength(9999);
});

test('when every mine must be flagged, the last flag wins', () => {
  const game = gameOn(['..*'], { flagToWin: true });
  move(game, 'open', 0, 0, 100);
  expect(game.progress.phase).toBe('playing');
  expect(move(game, 'mark', 2, 0, 600).at(-1)).toEqual({ type: 'won' });
  expect(elapsed(game.progress, 9000)).toBe(500);
});

test('choices that change the game stay as they stood at the first click', () => {
  const game = gameOn(layout, { flagToWin: true });
  const choose = (rules) =>
    applyMove(game, { type: 'choose', rules: { ...classicRules, ...rules }, time: 0 });
  move(game, 'open', 0, 0);
  choose({ openingStart: true, clickChords: true });
  expect(game.rules).toMatchObject({ flagToWin: true, openingStart: false, clickChords: true });
});

test('Take back undoes the losing move, keeps the clock, and counts as help', () => {
  const game = gameOn(layout);
  move(game, 'open', 0, 0, 1000);
  const before = drawn(game);
  move(game, 'open', 3, 0, 3000);
  applyMove(game, { type: 'takeBack', time: 9000 });
  expect([drawn(game), elapsed(game.progress, 9500), game.wasHelped]).toEqual([before, 2500, true]);
});
