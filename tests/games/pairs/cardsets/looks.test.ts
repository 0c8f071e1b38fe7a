import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardFace } from '../../../../src/games/pairs/cardsets/card-set';
import { hasTwoSides, packOf } from '../../../../src/games/pairs/cardsets/looks';
import { matches } from '../../../../src/games/pairs/rules/cards';
import { anyOf } from '../../../../src/lib/chance';
import { deal } from '../../../../src/games/pairs/rules/deal';
import { differentCards } from '../../../../src/games/pairs/rules/game';
import { matchesAsPaired } from '../../../../src/games/pairs/rules/kinds';
import { progressOf } from '../../../../src/games/pairs/rules/lesson/progress';
import { dealRound } from '../../../../src/games/pairs/rules/lesson/round';
import { statisticsOf } from '../../../../src/games/pairs/rules/statistics';
import {
  computer,
  cunningComputer,
  dealtInOrder,
  playOut,
  seeded,
  setUpOf,
} from '../rules/sample-games';

const text = (words) => words && { name: words, text: words };
const photo = (name, ...bytes) => ({
  first: { name, picture: { type: 'image/png', bytes: Uint8Array.from(bytes).buffer } },
});

/** Each pair is written 'first/second', or as its one face. */
const setOf = (...pairs) => ({
  pairs: pairs.map((pair) => {
    const [first, second] = pair.split('/');
    return { first: text(first), second: text(second) };
  }),
});

/** Every two names that match, in alphabetical order. */
function matching(set) {
  const faces = dealtInOrder(packOf(set)).flat();
  const found = faces.flatMap((a, place) =>
    faces
      .slice(place + 1)
      .filter((b) => matches(a, b))
      .map((b) =>
        [a, b]
          .map((face) => cardFace(set, face).name)
          .sort()
          .join('='),
      ),
  );
  return [...new Set(found)].sort().join(' ');
}

test.each([
  ['a/b c/d e', 'a=b c=d e=e'],
  ['2+3/5 1+4/5', '1+4=5 2+3=5'],
  ['a/b b/a', 'a=b'],
  ['a/b b/c', 'a=b'],
  ['a/b b/c c/d', 'a=b'],
  ['be/ser be/estar stay/estar', 'be=estar be=ser'],
  ['a/b c/d a/d c/b', 'a=b a=d b=c c=d'],
  ['2+3/5 5', '2+3=5'],
  ['2+3/5 1+4/5 5/5 x/y', '1+4=5 2+3=5 x=y'],
  ['big/Groß tall/groß', 'Groß=big Groß=tall big=groß groß=tall'],
  ['Taxi/taxi big/Alt old/alt', 'Alt=big Alt=old Taxi=taxi alt=big alt=old'],
  ['a/A a/A b/B', 'A=a B=b'],
  ['CAT/cat CAT/cat DOG/dog', 'CAT=cat DOG=dog'],
  ['M/mega m/milli', 'M=mega m=milli'],
])('dealt in order from %s, the matches are %s', (pairs, expected) => {
  expect(matching(setOf(...pairs.split(' ')))).toBe(expected);
});

test('either sum matches either answer', () => {
  const [[sum, answer], [otherSum, otherAnswer]] = dealtInOrder(
    packOf(setOf('2 + 3/5', '1 + 4/5')),
  );
  expect([matches(sum, otherAnswer), matches(otherSum, answer)]).toEqual([true, true]);
});

test('two copies of one photo match, whatever they are called', () => {
  const pairs = [photo('a', 1, 2), photo('b', 1, 2), photo('c', 1, 3), photo('d', 1)];
  expect(matching({ pairs })).toBe('a=a a=b b=b c=c d=d');
});

test('text is compared as it is drawn', () => {
  const [[plain], ...others] = dealtInOrder(packOf(setOf('un café', ' un  cafe\u0301', 'un cafe')));
  expect(others.map(([face]) => matches(plain, face))).toEqual([true, false]);
});

const firstRound = (set, seed) =>
  dealRound(
    progressOf(
      set.pairs.map((_, n) => `${n}`),
      [],
    ),
    packOf(set),
    true,
    seeded(seed),
  ).layout;

test('a word that is the same in both languages leaves a lesson its two columns', () => {
  const set = setOf('dog/chien', 'orange', 'cat/chat');
  expect(hasTwoSides(set)).toBe(true);
  expect(firstRound(set, 1).map(({ side }) => side)).toEqual([0, 0, 0, 1, 1, 1]);
  expect(hasTwoSides(setOf('dog', 'cat'))).toBe(false);
  expect(hasTwoSides({ pairs: [...set.pairs, photo('a', 1)] })).toBe(false);
});

test('a copy is dealt only when the different cards run out', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 2, max: 6 }), (seed, wanted) => {
      const layout = deal(
        { columns: 4, rows: 4 },
        packOf(setOf(...'aaaabc')),
        wanted,
        seeded(seed),
      );
      expect(differentCards(setUpOf(layout, []))).toBe(Math.min(wanted, 3));
    }),
  );
});

const look = fc.constantFrom(...'abcdefghij');
const pair = fc.oneof(
  { arbitrary: look, weight: 1 },
  { arbitrary: fc.tuple(look, look).map((faces) => faces.join('/')), weight: 6 },
);
const deals = fc
  .tuple(
    fc.array(pair, { minLength: 2, maxLength: 10 }),
    fc.integer({ min: 2, max: 10 }),
    fc.nat(),
    fc.boolean(),
  )
  .map(([pairs, different, seed, isLesson]) => {
    const set = setOf(...pairs);
    const layout = isLesson
      ? firstRound(set, seed)
      : deal({ columns: 4, rows: 6 }, packOf(set), different, seeded(seed));
    return { set, layout, seed };
  });

test('two cards match just when the set pairs what they show', () => {
  fc.assert(
    fc.property(deals, ({ set, layout }) => {
      const rows = set.pairs.map(({ first, second = first }) => first.text + second.text);
      const dealtRows = layout.map(({ pair }) => rows[pair]);
      const isRight = (a, b) => {
        const [x, y] = [cardFace(set, a).text, cardFace(set, b).text];
        // Copies of a word are a pair only if the row that says so was dealt.
        const paired = x === y ? dealtRows : rows;
        return matches(a, b) === (paired.includes(x + y) || paired.includes(y + x));
      };
      expect(layout.every((a, n) => layout.every((b, m) => n === m || isRight(a, b)))).toBe(true);
      expect(matchesAsPaired(layout, packOf(set))).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('whichever matches are taken, every card that is left still has one', () => {
  fc.assert(
    fc.property(deals, ({ layout, seed }) => {
      const random = seeded(seed);
      const left = new Set(layout.keys());
      while (left.size > 0) {
        const first = anyOf([...left], random);
        left.delete(first);
        const partners = [...left].filter((card) => matches(layout[first], layout[card]));
        expect(partners).not.toEqual([]);
        left.delete(anyOf(partners, random));
      }
    }),
    { numRuns: 500 },
  );
});

test('the opponents finish every deal, and a perfect memory misses no match', () => {
  const rivals = fc.constantFrom(cunningComputer, computer(0), computer(60));
  fc.assert(
    fc.property(deals, rivals, ({ layout, seed }, rival) => {
      const setUp = setUpOf(layout, [computer(0), rival]);
      const { position, moves } = playOut(setUp, seeded(seed));
      expect(position.removed).not.toContain(false);
      expect(statisticsOf({ setUp, moves }).players[0].missedMatches).toBe(0);
    }),
  );
});
