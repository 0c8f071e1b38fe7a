import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { applyMove, stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { canOpen } from '../../../../src/games/minesweeper/rules/field';
import { interpret } from '../../../../src/games/minesweeper/rules/interpret';
import { classicRules } from './drawn-field';

export function seeded(seed) {
  const random = xoroshiro128plus(seed);
  random.jump();
  return random;
}

export function dealt(setUp, first, random) {
  const play = stateOf({ setUp: { rules: classicRules, ...setUp }, log: [] });
  makeMove(play, { type: 'open', square: first }, 0, random);
  return play;
}

/** Plays to the end with the layout in hand, and says Yes to everything. */
export function finish(play, random) {
  const { field, variant } = play;
  for (let turn = 0; turn < 20_000 && play.progress.phase === 'playing'; turn++) {
    const waiting = variant.popUp;
    if (waiting) applyMove(play, { type: 'answer', yes: waiting.type === 'ask', time: 0 });
    const square = field.covers.findIndex((_, n) => canOpen(field, n) && !field.mines.has(n));
    makeMove(play, waiting?.move ?? { type: 'open', square }, 0, random);
  }
  return play;
}

/** The squares around one, found the slow way. */
export function around({ width, height }, square) {
  const [x, y] = [square % width, Math.floor(square / width)];
  return [-1, 0, 1]
    .flatMap((dy) => [-1, 0, 1].map((dx) => [x + dx, y + dy]))
    .filter(([nx, ny]) => (nx !== x || ny !== y) && nx >= 0 && ny >= 0 && nx < width && ny < height)
    .map(([nx, ny]) => ny * width + nx);
}

/** Makes a move with whatever chance adds, as a live game does. */
export function makeMove(state, move, time, random) {
  const events = [];
  for (const made of interpret(state, move, random))
    events.push(...applyMove(state, { ...made, time }));
  return events;
}
