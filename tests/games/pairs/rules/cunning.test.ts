import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { expectedLead } from '../../../../src/games/pairs/rules/opponents/best-play';
import { cunning } from '../../../../src/games/pairs/rules/opponents/cunning';
import { computer, cunningComputer, plainPack, playOut, seeded } from './sample-games';
import { setUpOf, twoFacedPack } from './sample-games';

const references = [
  [2, -2 / 3],
  [3, -1 / 5],
  [4, -4 / 35],
  [5, -7 / 45],
  [6, 646 / 3465],
  [7, -397 / 3465],
  [8, 4652 / 96525],
];

test.each(references)('with %i pairs, best play leads by %d', (pairs, lead) => {
  expect(expectedLead(pairs, 0)).toBeCloseTo(lead, 12);
});

/** The exact lead that Cunning's own choices give against itself, over every way the cards can lie. */
function leadInPlay(dealtPairs) {
  const dealt = { pairs: dealtPairs, different: dealtPairs };
  const random = seeded(1);
  const lead = (pairs, known) => {
    if (known >= pairs) return pairs;
    const memory = Array.from({ length: known }, (_, card) => ({ card, face: { pair: card } }));
    const faceDown = Array.from({ length: 2 * pairs - 1 }, (_, card) => card);
    const secondCard = (pair) =>
      cunning.choose({ faceDown, memory, dealt, first: { card: 999, face: { pair } } }, random);
    const unknown = 2 * pairs - known;
    const ifMatch = known && (secondCard(0) === 0 ? 1 : -1) * (1 + lead(pairs - 1, known - 1));
    const ifNew =
      secondCard(999) < known
        ? -lead(pairs, known + 1)
        : ((1 - known) * (1 + lead(pairs - 1, known)) -
            (unknown - 2 - known) * lead(pairs, known + 2)) /
          (unknown - 1);
    return (known * ifMatch + (unknown - known) * ifNew) / unknown;
  };
  return lead(dealtPairs, 0);
}

test.each(references)("with %i pairs, Cunning's own choices lead by %d", (pairs, lead) => {
  expect(leadInPlay(pairs)).toBeCloseTo(lead, 12);
});

function meanLead({ pairs, pack, players, games }) {
  const random = seeded(pairs);
  let lead = 0;
  for (let game = 0; game < games; game++) {
    const layout = deal({ columns: pairs, rows: 2 }, pack, pack.length, random);
    const [first, second] = playOut(setUpOf(layout, players), random).position.scores;
    lead += first - second;
  }
  return lead / games;
}

test.each(references.slice(0, 5))('whole games of %i pairs average %d', (pairs, lead) => {
  const players = [cunningComputer, cunningComputer];
  const mean = meanLead({ pairs, pack: plainPack(pairs), players, games: 8000 });
  expect(Math.abs(mean - lead)).toBeLessThan(0.11);
});

test.each([
  [8, 2, -0.25, plainPack],
  [8, 4, -0.25, plainPack],
  [18, 6, 0, plainPack],
  [18, 6, 0, twoFacedPack],
  [32, 16, 2, plainPack],
  [32, 32, 2, plainPack],
])(
  'with %i pairs of %i pictures it leads Forgetful at 0 per cent by over %d',
  (pairs, kinds, least, packOf) => {
    const match = { pairs, pack: packOf(kinds), games: 1000 };
    const movingFirst = meanLead({ ...match, players: [cunningComputer, computer(0)] });
    const movingSecond = -meanLead({ ...match, players: [computer(0), cunningComputer] });
    expect((movingFirst + movingSecond) / 2).toBeGreaterThan(least);
  },
);

test('it takes a pair that it knew before the attempt began', () => {
  const memory = [0, 1, 2, 3].map((card) => ({ card, face: { pair: card } }));
  for (let pairs = 5; pairs <= 40; pairs++) {
    const view = {
      faceDown: Array.from({ length: 2 * pairs - 1 }, (_, card) => card),
      memory,
      first: { card: 999, face: { pair: 2 } },
      firstWasKnown: true,
      dealt: { pairs, different: pairs },
    };
    expect(cunning.choose(view, seeded(1))).toBe(2);
  }
});
