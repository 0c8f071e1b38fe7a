import 'fake-indexeddb/auto';
import { fireEvent, render, screen, within } from '@testing-library/svelte';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { pairs } from '../../../../src/games/pairs';
import { spreadIn } from '../../../../src/games/pairs/ui/result/pair-spread';
import ResultPage from '../../../../src/games/pairs/ui/result/ResultPage.svelte';
import { launch, playing, quitAndForgetAll, reload } from '../../../support/sessions';
import { scripted } from '../rules/scripted-game';

afterEach(quitAndForgetAll);

// There is no canvas here to measure text with.
vi.stubGlobal(
  'OffscreenCanvas',
  class {
    getContext = () => null;
  },
);

const cards = {
  cardSize: { width: 96, height: 96 },
  pairs: ['ant', 'bee', 'cat', 'dog'].map((name) => ({ first: { name, text: name } })),
};
const [you, ann, bob, cy] = ['You', 'Ann', 'Bob', 'Cy'].map((name) => ({ name }));
const fox = { name: 'Cunning', tactics: { type: 'cunning' } };

/** Plays a row of cards, with a move every five seconds. */
async function finished(players, attempts, letters = 'aabbcc') {
  const { setUp, moves } = scripted(letters, attempts, players);
  const session = await launch(pairs);
  await session.start({ setUp: { ...setUp, cards }, moves: [] });
  const game = playing(session);
  for (const move of moves) game.make([move], 9000 + 5000 * move.time);
  return session;
}

const show = (session) => render(ResultPage, { session, game: session.game });
const page = () => screen.getByRole('region', { name: 'Result' });
const words = () => page().textContent.replace(/\s+/g, ' ');
const headline = () => screen.getByRole('heading').textContent;
const labels = (elements) =>
  elements.map((element) => element.getAttribute('aria-label') ?? element.textContent);
const listed = (name) =>
  labels(within(screen.getByRole('list', { name })).getAllByRole('listitem'));
const others = () => labels(screen.queryAllByRole('group'));

test('a win shows the pairs that each player took', async () => {
  show(await finished([you, fox], '01 24 23 46 45 67', 'aabbccdd'));
  expect(headline()).toBe('You win!');
  expect(words()).toContain('3 pairs for you');
  expect(listed('Pairs won')).toEqual(['ant', 'cat', 'dog']);
  expect(others()).toEqual(['Cunning: 1 pair']);
  expect(listed('Their pairs')).toEqual(['bee']);
  expect(words()).toContain('Well played!');
});

test('four people are all shown, from the highest score', async () => {
  show(await finished([you, ann, bob, cy], '02 01 23 46 46 45 67', 'aabbccdd'));
  expect(headline()).toBe('A draw!');
  expect(words()).toContain('Ann and Cy share the win.');
  expect(words()).toContain('2 pairs each');
  expect(listed('Pairs won')).toHaveLength(4);
  expect(others()).toEqual(['You: 0 pairs', 'Bob: 0 pairs']);
});

test('a winner with a name is spoken of by it', async () => {
  show(await finished([you, ann, bob], '02 02 01 23 45 67', 'aabbccdd'));
  expect(headline()).toBe('Bob wins!');
  expect(words()).toContain('4 pairs for Bob');
});

test('a loss to the computer is about what the person found', async () => {
  show(await finished([you, fox], '01 24 23 45'));
  expect(headline()).toBe('Good try!');
  expect(words()).toContain('Cunning wins this time.');
  expect(words()).toContain('1 pair for you');
  expect(listed('Pairs won')).toEqual(['ant']);
});

test('alone, the time, attempts and stars are shown, and are the same after a reload', async () => {
  const session = await finished([you], '02 02 02 01 23 45');
  const { unmount } = show(session);
  const before = words();
  expect(before).toContain('1:20 minutes');
  expect(before).toContain('6 attempts A perfect memory needs 4.');
  expect(labels(screen.getAllByRole('img'))).toEqual(['2 stars out of 3']);
  unmount();
  show(await reload(session, 'main'));
  expect(words()).toBe(before);
});

test('a held Return presses nothing, and a fresh one plays again', async () => {
  const session = await finished([you], '01 23 45');
  let deals = 0;
  session.newGame = async () => void deals++;
  show(session);
  const again = screen.getByRole('button', { name: 'Play again' });
  expect(await fireEvent.keyDown(again, { key: 'Enter', repeat: true })).toBe(false);
  await fireEvent.keyDown(page(), { key: 'Enter', repeat: true });
  expect(deals).toBe(0);
  await fireEvent.keyDown(page(), { key: 'Enter' });
  expect(deals).toBe(1);
});

test('Bigger board is offered only while there is one', async () => {
  const session = await finished([you], '01 23 45');
  show(session);
  expect(screen.queryByRole('button', { name: 'Bigger board' })).not.toBeNull();
  session.game.amend({ ...session.game.setUp, columns: 8, rows: 8 });
  await expect.poll(() => screen.queryByRole('button', { name: 'Bigger board' })).toBeNull();
});

test('any number of pairs fits the room', () => {
  const length = fc.integer({ min: 20, max: 2000 });
  const room = fc.record({ width: length, height: length });
  fc.assert(
    fc.property(room, fc.integer({ min: 1, max: 200 }), (room, count) => {
      const { columns, height } = spreadIn(room, count, 1.5);
      expect(height).toBeGreaterThan(0);
      expect(columns * height * 1.5).toBeLessThan(room.width + 0.01);
      expect(Math.ceil(count / columns) * height).toBeLessThan(room.height + 0.01);
    }),
  );
});

test('someone whom the computer left no pairs is not shown a nought', async () => {
  show(await finished([you, fox], '02 01 23 45'));
  expect(headline()).toBe('Good try!');
  expect(words()).not.toContain('0');
});
