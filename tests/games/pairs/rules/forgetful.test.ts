import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { play } from '../../../../src/games/pairs/rules/game';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { replay } from '../../../../src/kit/rules';
import { automaticMove } from '../../../../src/games/pairs/rules/next-move';
import { forgetful } from '../../../../src/games/pairs/rules/opponents/forgetful';
import { computer, drawn, person, plainPack, playOut, seeded, setUpOf } from './sample-games';

const seen = (card, pair) => ({ card, face: { pair } });
const faceDown = [0, 1, 2, 3, 4];

function choices(view) {
  const random = seeded(1);
  return [...new Set(Array.from({ length: 100 }, () => forgetful(0).choose(view, random)))].sort();
}

test('it takes a remembered pair', () => {
  expect(choices({ faceDown, memory: [seen(0, 7), seen(1, 8), seen(3, 8)] })).toEqual([1]);
});

test('otherwise it turns any unknown card', () => {
  expect(choices({ faceDown, memory: [seen(0, 7), seen(1, 8)] })).toEqual([2, 3, 4]);
});

test('its second card is the remembered match, or else any unknown card', () => {
  const memory = [seen(0, 7), seen(1, 8)];
  expect(choices({ faceDown, memory, first: seen(5, 8) })).toEqual([1]);
  expect(choices({ faceDown, memory, first: seen(5, 9) })).toEqual([2, 3, 4]);
});

test.each([
  [0, [0, 1]],
  [100, []],
])('at %i per cent it keeps %j of the two cards just shown', (forgetfulness, kept) => {
  const moves = [0, 1].map((card) => ({ type: 'turn', card }));
  const shown = replay(pairsRules, {
    setUp: drawn('abab', [person, computer(forgetfulness)]),
    moves,
  });
  const { state: position } = play(shown, automaticMove(shown, seeded(1)));
  expect(position.memories[1].map(({ card }) => card)).toEqual(kept);
});

test.each([
  [0, 16.0],
  [10, 11.3],
  [25, 6.8],
  [50, 3.2],
  [75, 1.6],
  [100, 0.8],
])('at %i per cent, moving second to a perfect memory, it takes %d pairs', (level, expected) => {
  const random = seeded(level);
  const games = 1000;
  let pairs = 0;
  for (let game = 0; game < games; game++) {
    const layout = deal({ columns: 8, rows: 8 }, plainPack(16), 16, random);
    pairs += playOut(setUpOf(layout, [computer(0), computer(level)]), random).position.scores[1];
  }
  expect(Math.abs(pairs / games - expected)).toBeLessThan(0.1 + expected / 50);
});
