import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { adapt, startingLevel } from '../../../../src/games/pairs/rules/opponents/adaptive';
import { computer, plainPack, playOut, seeded, setUpOf } from './sample-games';

function playAgainst(level, personsForgetfulness, random) {
  const forgetfulness = Math.round(level.forgetfulness);
  const layout = deal({ columns: 8, rows: 8 }, plainPack(16), 16, random);
  const players = [computer(personsForgetfulness), computer(forgetfulness)];
  const [personPairs, computerPairs] = playOut(setUpOf(layout, players), random).position.scores;
  return { forgetfulness, personPairs, computerPairs };
}

test.each([5, 40, 90])(
  'a player who forgets %i per cent wins 35 to 65 per cent of games after the tenth',
  (strength) => {
    const random = seeded(strength);
    const outcomes = [];
    for (let player = 0; player < 30; player++) {
      let level = startingLevel;
      for (let game = 0; game < 20; game++) {
        const result = playAgainst(level, strength, random);
        if (game >= 10) outcomes.push(result.personPairs > result.computerPairs);
        level = adapt(level, result);
      }
    }
    const rate = outcomes.filter(Boolean).length / outcomes.length;
    expect(rate).toBeGreaterThan(0.35);
    expect(rate).toBeLessThan(0.65);
  },
);

test('a win makes it forget less, a loss more, and a draw changes nothing', () => {
  const after = (personPairs, computerPairs) =>
    adapt(startingLevel, { forgetfulness: 50, personPairs, computerPairs }).forgetfulness;
  expect(after(20, 12)).toBeLessThan(50);
  expect(after(12, 20)).toBeGreaterThan(50);
  expect(after(16, 16)).toBeCloseTo(50);
});
