import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { soundCards } from '../../../../src/games/pairs/ui/board/sounds';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { LiveGame } from '../../../../src/kit';
import { localVoice, remoteVoice, standInForSpeech } from '../../../support/speech';
import { drawn, seeded } from '../rules/sample-games';

const log = vi.hoisted(() => []);

vi.mock('../../../../src/platform/sound', async (original) => ({
  ...(await original()),
  Sound: class {
    constructor(source) {
      this.source =
        typeof source === 'string' ? { name: source.match(/notes\/\d/)[0], length: 300 } : source;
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
  document.documentElement.lang = 'en-GB';
});
afterEach(() => vi.useRealTimers());

/** Turns an Ant and then a Bee, whose sound lasts this long, or which has none. */
function turnTwo(length, useSounds = true, spoken = undefined) {
  const pairs = [
    { first: { name: 'Ant', sound: { name: 'Ant', length: 5000 } } },
    { first: { name: 'Bee', sound: length && { name: 'Bee', length } } },
  ];
  const setUp = { ...drawn('abab'), useSounds, cards: { pairs, spoken } };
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

test('a spoken card says its name unless it has a recording, and stays up until it has', async () => {
  const { heard } = standInForSpeech({ voices: [localVoice], lasts: 1400 });
  const { game } = turnTwo(undefined, true, true);
  await vi.advanceTimersByTimeAsync(1399);
  expect(game.state.turn.phase).toBe('showing');
  await vi.advanceTimersByTimeAsync(2);
  expect(game.state.turn.phase).toBe('choosing');
  expect(log).toEqual(['play Ant', 'stop Ant']);
  expect(heard.map(({ text }) => text)).toEqual(['Bee']);
});

test.each([
  ['no voice on the device', { voices: [remoteVoice] }],
  ['a voice that fails', { voices: [localVoice], fails: true }],
])('with %s, a note plays and the game goes on', async (_, speech) => {
  const { heard } = standInForSpeech(speech);
  const { game } = turnTwo(undefined, true, true);
  await vi.advanceTimersByTimeAsync(1000);
  expect([log.at(-1), heard, game.state.turn.phase]).toEqual(['play notes/1', [], 'choosing']);
});

test.each([
  ['a set that is not spoken', true, undefined],
  ['a game with sounds off', false, true],
])('%s says nothing', async (_, useSounds, spoken) => {
  const { heard } = standInForSpeech({ voices: [localVoice] });
  turnTwo(undefined, useSounds, spoken);
  await vi.runAllTimersAsync();
  expect([heard, log.filter((line) => line.includes('notes'))]).toEqual([[], []]);
});

test('speech ends with its game, and no note follows', async () => {
  const synthesis = standInForSpeech({ voices: [localVoice], lasts: null });
  const { window } = turnTwo(undefined, true, true);
  await vi.advanceTimersByTimeAsync(100);
  expect(synthesis.speaking).toBe(true);
  window.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect([synthesis.speaking, vi.getTimerCount()]).toEqual([false, 0]);
  expect(log.filter((line) => line.startsWith('play'))).toEqual(['play Ant']);
});
