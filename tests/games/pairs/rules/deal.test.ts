import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matches } from '../../../../src/games/pairs/rules/cards';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { plainPack, seeded, twoFacedPack } from './sample-games';

const side = fc.integer({ min: 4, max: 20 });
const size = fc.record({ columns: side, rows: side }).filter((s) => (s.columns * s.rows) % 2 === 0);
const count = fc.integer({ min: 2, max: 40 });
const copies = (layout, wanted) => layout.filter(wanted).length;

test('each picture is dealt an even number of times, spread as evenly as possible', () => {
  fc.assert(
    fc.property(size, count, count, fc.nat(), (size, inSet, different, seed) => {
      const layout = deal(size, plainPack(inSet), different, seeded(seed));
      const pairs = [...new Set(layout.map(({ pair }) => pair))];
      const counts = pairs.map((pair) => copies(layout, (face) => face.pair === pair));
      expect(layout).toHaveLength(size.columns * size.rows);
      expect(pairs).toHaveLength(Math.min(different, inSet, layout.length / 2));
      expect(counts.filter((n) => n % 2 === 1)).toEqual([]);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
    }),
  );
});

test('both faces of a two-faced pair are dealt equally often', () => {
  fc.assert(
    fc.property(size, count, fc.nat(), (size, different, seed) => {
      const layout = deal(size, twoFacedPack(different), different, seeded(seed));
      const pairsWith = (side) => layout.filter((f) => f.side === side).map((f) => f.pair);
      expect(pairsWith(0).sort()).toEqual(pairsWith(1).sort());
    }),
  );
});

test('any picture of the set is as likely as another to land in any place', () => {
  const random = seeded(1);
  const deals = Array.from({ length: 4000 }, () =>
    deal({ columns: 4, rows: 4 }, plainPack(4), 2, random),
  );
  for (const card of [0, 7, 15]) {
    for (const pair of [0, 3]) {
      expect(copies(deals, (layout) => layout[card].pair === pair) / 4000).toBeCloseTo(0.25, 1);
    }
  }
  expect(copies(deals, ([a, b]) => matches(a, b)) / 4000).toBeCloseTo(7 / 15, 1);
});

test('an odd board is refused', () => {
  expect(() => deal({ columns: 5, rows: 5 }, plainPack(4), 4, seeded(1))).toThrow('even number');
});

test('two different faces match each other and not their own copies', () => {
  const [[word, picture], [, otherPicture]] = twoFacedPack(2);
  expect([picture, word, otherPicture].map((f) => matches(word, f))).toEqual([true, false, false]);
});
