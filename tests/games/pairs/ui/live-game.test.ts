import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { announcement, statusOf } from '../../../../src/games/pairs/ui/board/commentary';
import { LiveGame } from '../../../../src/kit';
import { drawn, person, seeded } from '../rules/sample-games';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const cardSet = { pairs: ['Ant', 'Bee'].map((name) => ({ first: { name, text: name } })) };

function start(setUp, ...picks) {
  const game = new LiveGame(pairsRules, { setUp, moves: [] }, seeded(1));
  const said = [];
  game.listen(({ events }) =>
    said.push(...events.map((event) => announcement(game.state, event, cardSet))),
  );
  const open = () => {
    const window = new AbortController();
    game.run(window.signal);
    return () => window.abort();
  };
  const close = open();
  for (const card of picks) game.take(card);
  return { game, said, open, close };
}

test('two cards stay up for the whole set time, however fast the picks', () => {
  const { game } = start(drawn('abab'), 0, 0, 1, 2);
  vi.advanceTimersByTime(999);
  game.take(3);
  expect(game.state.turn).toEqual({ phase: 'showing', first: 0, second: 1 });
  vi.advanceTimersByTime(1);
  expect(game.state).toMatchObject({ turn: { phase: 'choosing' }, seat: 1 });
});

test('the computer turns one card at a time, and every move is announced', () => {
  const { game, said } = start(drawn('abab'), 0, 1);
  vi.advanceTimersByTime(1700);
  expect(game.state.turn.phase).toBe('oneUp');
  vi.runAllTimers();
  expect(said.slice(0, 3)).toEqual(['Ant.', 'Bee.', 'No match. Computer to play.']);
  expect(said[3]).toMatch(/^(Ant, row 1, column 3|Bee, row 1, column 4)\.$/);
  expect(said.at(-1)).toBe('A pair: Computer has 2. Computer wins, 2 to 0.');
});

test('closing stops every delay, and reopening restarts it with the pause left out', () => {
  const { game, open, close } = start(drawn('abab'), 0, 1);
  close();
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(60_000);
  open();
  vi.advanceTimersByTime(1000);
  expect(game.recording.moves.at(-1)).toEqual({ type: 'turnBack', forgotten: [], time: 1000 });
});

test('a draw is announced', () => {
  const { state } = start(drawn('abab')).game;
  const level = { ...state, turn: { phase: 'over' }, scores: [4, 4] };
  expect(statusOf(level)).toBe('A draw, with 4 pairs each');
});

test('a solo game ends with the attempts that it took', () => {
  const { game } = start(drawn('abab', [person]));
  for (const card of [0, 1, 0, 2, 1, 3]) {
    game.take(card);
    vi.runAllTimers();
  }
  expect(statusOf(game.state)).toBe('All 2 pairs found, in 3 attempts');
});
