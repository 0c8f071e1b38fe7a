import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { roundRules } from '../../../../src/games/pairs/rules/lesson/round-rules';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { soundAttempts, soundRound } from '../../../../src/games/pairs/ui/board/sounds';
import { LiveGame } from '../../../../src/kit';
import { drawn, person, seeded } from '../rules/sample-games';

const played = vi.hoisted(() => []);
vi.mock('../../../../src/platform/sound', () => ({
  Sound: class {
    constructor(private address) {}
    play = async () => void played.push(/pairs-(\w+)/.exec(this.address)[1]);
    unload() {}
  },
}));

beforeEach(() => {
  played.length = 0;
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

function start(setUp) {
  const game = new LiveGame(pairsRules, { setUp, moves: [] }, seeded(1));
  const { signal } = new AbortController();
  game.run(signal);
  soundAttempts(game, signal);
  return game;
}

async function turn(game, ...cards) {
  for (const card of cards) {
    game.take(card);
    await vi.runAllTimersAsync();
  }
}

test.each([
  [true, ['miss', 'match', 'win']],
  [false, []],
])('with Use sounds %s, a game sounds %j', async (useSounds, heard) => {
  await turn(start({ ...drawn('abab', [person]), useSounds }), 0, 1, 0, 2, 1, 3);
  expect(played).toEqual(heard);
});

test("there is no fanfare for the computer's win", async () => {
  await turn(start({ ...drawn('abab'), useSounds: true }), 0, 1);
  expect(played).toEqual(['miss', 'match', 'match']);
});

test("a match waits for the card's own sound", async () => {
  const game = start({ ...drawn('abab'), useSounds: true });
  let end;
  game.waitFor(new Promise((resolve) => (end = resolve)));
  await turn(game, 0, 2);
  expect(played).toEqual([]);
  end();
  await vi.runAllTimersAsync();
  expect(played).toEqual(['match']);
});

test.each([
  [{ faceUp: true, isFinished: true }, ['miss', 'match', 'win']],
  // Face down, the first two cards are only a look.
  [{ faceUp: false, isFinished: false }, ['match', 'match']],
])("a lesson's round with %j sounds %j", async ({ faceUp, isFinished }, heard) => {
  const setUp = { layout: drawn('abab').layout, faceUp, texts: ['', '', '', ''], showFor: 1000 };
  const game = new LiveGame(roundRules, { setUp, moves: [] }, seeded(1));
  const cards = { pairs: [{ first: { name: 'Ant' } }, { first: { name: 'Bee' } }] };
  const { signal } = new AbortController();
  game.run(signal);
  soundRound({ game, cards, isFinished }, signal);
  await turn(game, 0, 1, 0, 2, 1, 3);
  expect(played).toEqual(heard);
});
