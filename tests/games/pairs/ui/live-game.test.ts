import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { pairsRules } from '../../../../src/games/pairs/rules/pairs-rules';
import { announcement, moodOf, statusOf } from '../../../../src/games/pairs/ui/board/commentary';
import { LiveGame } from '../../../../src/kit';
import { computer, drawn, person, seeded } from '../rules/sample-games';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const cardSet = { pairs: ['Ant', 'Bee'].map((name) => ({ first: { name, text: name } })) };

function start(setUp, ...picks) {
  const game = new LiveGame(pairsRules, { setUp, moves: [] }, seeded(1));
  const said = [];
  const board = { ...setUp, isOnSide: false };
  game.listen(({ events }) =>
    said.push(...events.map((event) => announcement(game.state, event, cardSet, board))),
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

test('a player called You is spoken to', () => {
  const { game, said } = start(drawn('abab', [{ name: 'You' }, computer(0)]));
  expect(statusOf(game.state)).toBe('Your turn');
  for (const card of [0, 2, 1, 3]) {
    game.take(card);
    vi.runAllTimers();
  }
  expect(said[2]).toBe('A pair: you have 1. Your turn.');
  expect(said.at(-1)).toBe('A pair: you have 2. You win, 2 to 0.');
});

test('among four, the winner is measured against the next best', () => {
  const players = ['Al', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const { state } = start(drawn('abab', players)).game;
  const ended = (scores) => statusOf({ ...state, turn: { phase: 'over' }, scores });
  expect(ended([1, 3, 5, 0])).toBe('Cy wins, 5 to 3');
  expect(ended([1, 4, 4, 0])).toBe('Bo and Cy draw, with 4 pairs each');
});

test('on a board on its side, the row and column are those that are shown', () => {
  const { state } = start(drawn('aabbab'), 2).game;
  const onSide = { columns: 2, rows: 3, isOnSide: true };
  expect(announcement(state, { type: 'turned', seat: 1, card: 2 }, cardSet, onSide)).toBe(
    'Bee, row 3, column 1.',
  );
});

test('what is said to be forgotten is what left the memory, in no telling order', () => {
  const { game, said } = start(drawn('abab', [person, computer(100)]), 1, 0);
  const events = [];
  game.listen((progress) => events.push(...progress.events));
  vi.advanceTimersByTime(1000);
  expect(game.state.memories[1]).toEqual([]);
  expect(events[0].forgotten).toEqual([{ pair: 0 }, { pair: 1 }]);
  expect(said.at(-1)).toBe('No match. Computer to play. It forgets Ant and Bee.');
});

test('the card that the computer reaches for is the one that it turns, and a pause draws back', () => {
  const { game, close } = start(drawn('abababab'), 0, 1);
  vi.advanceTimersByTime(1000);
  const { card } = game.upcoming;
  vi.advanceTimersByTime(700);
  expect(game.state.turn.first).toBe(card);
  close();
  expect(game.upcoming).toBeUndefined();
});

test('the opponent thinks, is pleased with a pair, and is sorry to see one go', () => {
  const mine = start(drawn('abab'), 0);
  expect(moodOf(mine.game.state, 1)).toBe('calm');
  mine.game.take(2);
  expect([0, 1].map((seat) => moodOf(mine.game.state, seat))).toEqual(['pleased', 'sorry']);

  const { game } = start(drawn('abab'), 0, 1);
  vi.advanceTimersByTime(1700);
  expect(moodOf(game.state, 1)).toBe('thinking');
  vi.advanceTimersByTime(700);
  expect(moodOf(game.state, 1)).toBe('pleased');
  vi.runAllTimers();
  expect(game.state.piles.map((pile) => pile.flat().sort())).toEqual([[], [0, 1, 2, 3]]);
});
