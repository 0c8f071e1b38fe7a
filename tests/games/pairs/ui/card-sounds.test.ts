import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { soundCards } from '../../../../src/games/pairs/ui/board/card-sounds';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { LiveGame } from '../../../../src/kit';
import { drawn, seeded } from '../rules/sample-games';

const log = vi.hoisted(() => []);

vi.mock('../../../../src/platform/sound', () => ({
  Sound: class {
    constructor(source) {
      this.source = source;
    }
    play(signal) {
      log.push(`play ${this.source.name}`);
      return new Promise((resolve) => {
        const stop = () => {
          log.push(`stop ${this.source.name}`);
          clearTimeout(timer);
          resolve();
        };
        const timer = setTimeout(() => {
          signal.removeEventListener('abort', stop);
          resolve();
        }, this.source.length);
        signal.addEventListener('abort', stop);
      });
    }
    unload() {
      log.push(`unload ${this.source.name}`);
    }
  },
}));

beforeEach(() => {
  vi.useFakeTimers();
  log.length = 0;
});
afterEach(() => vi.useRealTimers());

/** Turns an Ant and then a Bee, whose sound lasts this long, or which has none. */
function turnTwo(length, useSounds = true) {
  const pairs = [
    { first: { name: 'Ant', sound: { name: 'Ant', length: 5000 } } },
    { first: { name: 'Bee', sound: length && { name: 'Bee', length } } },
  ];
  const setUp = { ...drawn('abab'), useSounds, cards: { pairs } };
  const game = new LiveGame(pairsRules, { setUp, moves: [] }, seeded(1));
  const window = new AbortController();
  const { signal } = window;
  game.run(signal);
  soundCards(game, signal);
  game.take(0);
  game.take(1);
  return { game, window };
}

test.each([
  ['the set time, when the sound is shorter', 300, 1000],
  ['the set time, when there is no sound', undefined, 1000],
  ['the length of the second sound', 3000, 3000],
  ['ten seconds at most', 60_000, 10_000],
])('two cards stay up for %s', async (_, length, expected) => {
  const { game } = turnTwo(length);
  await vi.advanceTimersByTimeAsync(expected - 1);
  expect(game.state.turn.phase).toBe('showing');
  await vi.advanceTimersByTimeAsync(1);
  expect(game.state.turn.phase).toBe('choosing');
});

test('a new sound cuts off the last', () => {
  turnTwo(3000);
  expect(log).toEqual(['play Ant', 'stop Ant', 'play Bee']);
});

test('with sounds off, none is played', () => {
  turnTwo(3000, false);
  expect(log).toEqual([]);
});

test('no sound or delay outlives its game', async () => {
  const { game, window } = turnTwo(3000);
  await vi.advanceTimersByTimeAsync(2000);
  window.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(log.slice(3)).toEqual(['stop Bee', 'unload Ant', 'unload Bee']);
  expect(vi.getTimerCount()).toBe(0);
  expect(game.state.turn.phase).toBe('showing');
});
