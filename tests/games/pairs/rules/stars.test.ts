import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { packFromLooks } from '../../../../src/games/pairs/rules/pack';
import { perfectAttempts, starsFor } from '../../../../src/games/pairs/rules/stars';
import { computer, person, playOut, seeded, setUpOf } from './sample-games';
import { scripted } from './scripted-game';

const look = fc.integer({ min: 0, max: 11 });
/** Plain pairs, two-faced pairs and look-alikes, some of them dealt several times. */
const deals = fc.record({
  looks: fc.array(fc.oneof(fc.tuple(look), fc.tuple(look, look)), { minLength: 2, maxLength: 12 }),
  rows: fc.integer({ min: 2, max: 14 }),
  seed: fc.integer(),
});

function playedAlone({ looks, rows, seed }, forgetfulness) {
  const random = seeded(seed);
  const layout = deal({ columns: 2, rows }, packFromLooks(looks), looks.length, random);
  const setUp = setUpOf(layout, [computer(forgetfulness)]);
  const { position, moves } = playOut(setUp, random);
  return { attempts: position.attempts, perfect: perfectAttempts({ setUp, moves }) };
}

test('a player who never forgets needs just the perfect number, however the cards fall', () => {
  fc.assert(
    fc.property(deals, (dealt) => {
      const { attempts, perfect } = playedAlone(dealt, 0);
      expect(perfect).toBe(attempts);
      expect(starsFor(attempts, perfect)).toBe(3);
    }),
  );
});

test('a perfect memory needs an attempt for each pair, and fewer than two', () => {
  fc.assert(
    fc.property(deals, fc.integer({ min: 0, max: 100 }), (dealt, forgetfulness) => {
      const { perfect } = playedAlone(dealt, forgetfulness);
      expect(perfect).toBeGreaterThanOrEqual(dealt.rows);
      expect(perfect).toBeLessThan(2 * dealt.rows);
    }),
  );
});

test.each([
  ['has the luck of a lucky player', '03 14 25', 3],
  ['has the luck of an unlucky one', '01 23 03 14 25', 5],
  ['does not repeat a miss', '01 01 10 23 23 03 14 25', 5],
])('the perfect memory %s', (_, attempts, perfect) => {
  expect(perfectAttempts(scripted('abcabc', attempts, [person]))).toBe(perfect);
});

test('another attempt never earns another star', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 400 }), fc.nat(900), (perfect, attempts) => {
      expect(starsFor(attempts + 1, perfect)).toBeLessThanOrEqual(starsFor(attempts, perfect));
    }),
  );
});

test('stars are lost past a quarter more attempts, and past twice as many', () => {
  expect([19, 24, 25, 38, 39].map((attempts) => starsFor(attempts, 19))).toEqual([3, 3, 2, 2, 1]);
  expect(starsFor(3, 2)).toBe(3);
});
