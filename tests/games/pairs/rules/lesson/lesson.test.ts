import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { matches } from '../../../../../src/games/pairs/rules/cards';
import {
  progressOf,
  rightFirstTime,
  toLookAtAgain,
} from '../../../../../src/games/pairs/rules/lesson/progress';
import {
  dealRound,
  isWorthPlaying,
  spentOn,
} from '../../../../../src/games/pairs/rules/lesson/round';
import { roundRules as rules } from '../../../../../src/games/pairs/rules/lesson/round-rules';
import { packFromLooks } from '../../../../../src/games/pairs/rules/pack';
import { dealtInOrder } from '../sample-games';

const distinct = (count) => Array.from({ length: count }, (_, n) => [`word ${n}`, `Wort ${n}`]);

const idsOf = (count) => Array.from({ length: count }, (_, n) => `${n}`);

/** Its answers are added to those that it is given. */
function table(round, { texts = round.layout.map(() => ''), count = 3, answers = [] } = {}) {
  let time = 0;
  const id = `${answers.length}`;
  const note = (more) =>
    answers.push({ at: answers.length, round: id, spent: spentOn(game.state), ...more });
  const game = {
    state: rules.start({ ...round, texts, showFor: 1000 }),
    apply(move) {
      const { state, events = [] } = rules.apply(game.state, { ...move, time });
      game.state = state;
      note();
      for (const { type, card, isRight } of events)
        if (type === 'answered') note({ pair: `${round.layout[card].pair}`, isRight });
    },
    pick(...cards) {
      for (const card of cards) {
        time += 1000;
        for (const move of rules.interpret(game.state, card)) game.apply(move);
      }
      return game;
    },
    finish() {
      for (let card; ;) {
        if (game.state.picked.length > 0) game.apply({ type: 'clear' });
        if ((card = game.state.removed.indexOf(false)) < 0)
          return progressOf(idsOf(count), answers);
        const isPartner = (face, other) =>
          other !== card && !game.state.removed[other] && matches(face, round.layout[card]);
        game.pick(card, round.layout.findIndex(isPartner));
      }
    },
  };
  return game;
}

/** Cards 0, 1 and 2 go with 3, 4 and 5. */
function threePairs(faceUp, looks = distinct(3), texts) {
  const pack = dealtInOrder(packFromLooks(looks));
  const layout = [0, 1].flatMap((side) => pack.map((pair) => pair[side]));
  return table({ faceUp, layout }, { texts });
}

/** Plays a whole lesson. `slip` may make mistakes at the start of each round. */
function learn(looks, { faceUp = true, seed = 1, slip = () => {} } = {}) {
  const [random, pack, rounds] = [xoroshiro128plus(seed), packFromLooks(looks), []];
  const [count, answers] = [looks.length, []];
  let progress = progressOf(idsOf(count), answers);
  while (progress.waiting.length > 0) {
    const round = dealRound(progress, pack, faceUp, random);
    expect(isWorthPlaying(round, progress, pack)).toBe(true);
    expect(round.layout.length).toBeGreaterThanOrEqual(4);
    rounds.push([...new Set(round.layout.map(({ pair }) => pair))]);
    const game = table(round, { count, answers });
    slip(game, round, rounds.length);
    progress = game.finish();
  }
  return { progress, rounds };
}

test.each([
  [2, [2]],
  [5, [5]],
  [7, [7]],
  [9, [6, 6]],
  [30, [8, 8, 8, 6]],
  [200, Array(25).fill(8)],
])('a set of %i pairs is learnt in the fewest rounds of six to eight', (count, sizes) => {
  const { progress, rounds } = learn(distinct(count));
  expect(rounds.map(({ length }) => length)).toEqual(sizes);
  expect(new Set(rounds.flat()).size).toBe(count);
  expect(rightFirstTime(progress)).toBe(count);
});

test('a pair that is missed again and again comes back each time, in a full round', () => {
  let stubborn;
  const slip = (game, { layout }, number) => {
    stubborn ??= layout[0].pair;
    if (number > 5) return;
    game.pick(
      layout.findIndex(({ pair }) => pair === stubborn),
      layout.findLastIndex(({ pair }) => pair !== stubborn),
    );
  };
  const { progress, rounds } = learn(distinct(9), { slip });
  expect(rounds.map((pairs) => [pairs.length, pairs.includes(stubborn)])).toEqual(
    Array(6).fill([6, true]),
  );
  expect(toLookAtAgain(progress)).toEqual([stubborn]);
  expect(rightFirstTime(progress)).toBe(8);
});

test("face down, a wrong match is a miss only once the first card's partner has been seen", () => {
  const game = threePairs(false);
  expect(game.pick(0, 4).state.missed).toEqual([]);
  game.apply({ type: 'clear' });
  expect(game.pick(0, 5).state.missed).toEqual([]);
  expect(game.pick(1, 3).state.missed).toEqual([1]);
  expect(game.finish().waiting).toEqual([1]);
});

test('face up, a wrong match is a miss, and a change of mind is not', () => {
  const game = threePairs(true);
  expect(game.pick(0, 0).state.picked).toEqual([]);
  expect(game.pick(0, 1).state).toMatchObject({ picked: [1], missed: [] });
  expect(game.pick(5).state.missed).toEqual([1]);
  expect(game.pick(2, 5).state.removed).toEqual([false, false, true, false, false, true]);
});

test('a pair that is missed twice in a round is one miss', () => {
  expect(threePairs(true).pick(0, 4, 0, 5).finish().misses).toEqual([1, 0, 0]);
});

test('either of two answers that look the same is right', () => {
  const looks = [
    ['big', 'groß'],
    ['tall', 'groß'],
    ['cat', 'Katze'],
  ];
  expect(threePairs(true, looks).pick(0, 4, 1, 3).finish().misses).toEqual([0, 0, 0]);
});

test('pairs that clash come in different rounds, which others fill', () => {
  const looks = [['to be', 'ser'], ['to stay', 'estar'], ['to be', 'estar'], ...distinct(6)];
  for (let seed = 0; seed < 20; seed++) {
    for (const pairs of learn(looks, { seed }).rounds) {
      expect(pairs.includes(0) && pairs.includes(1)).toBe(false);
      expect(pairs).toHaveLength(6);
    }
  }
});

test('longer words stay up for longer', () => {
  const texts = ['a', 'der Schmetterling', 'b', 'c', 'd', 'the caterpillar'];
  const wait = (...cards) =>
    rules.automatic(threePairs(false, distinct(3), texts).pick(...cards).state).after;
  expect(wait(0, 4)).toBe(1000);
  expect(wait(1, 5)).toBeGreaterThan(2500);
});

test('the clock runs from the first card to the last', () => {
  expect(threePairs(false).finish().time).toBe(5000);
});

test('any set can be finished, whatever looks alike and whatever is picked first', () => {
  const look = fc.integer({ min: 0, max: 12 });
  const pairs = fc.array(fc.tuple(look, fc.option(look, { nil: undefined })), {
    minLength: 2,
    maxLength: 25,
  });
  fc.assert(
    fc.property(
      pairs,
      fc.boolean(),
      fc.nat(),
      fc.array(fc.nat(15)),
      (looks, faceUp, seed, picks) => {
        const slip = (game, _, number) => number < 3 && game.pick(...picks);
        const { progress, rounds } = learn(looks, { faceUp, seed, slip });
        expect(new Set(rounds.flat()).size).toBe(looks.length);
        expect(rightFirstTime(progress) + toLookAtAgain(progress).length).toBe(looks.length);
        for (const { length } of rounds) expect(length).toBeLessThanOrEqual(8);
      },
    ),
  );
});
