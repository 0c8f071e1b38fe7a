import { expect, test } from 'vitest';
import { everyGame, listGames } from '../../../../src/games/minesweeper/store/game-list';
import { figuresWith } from '../rules/sample-figures';

test('games are filtered and sorted, with or without a replay', () => {
  const figures = new Map(
    Object.entries({
      slow: { date: 1, milliseconds: 30_000, clicks: 10, flagless: true },
      fast: { date: 2, milliseconds: 5000 },
      loss: { date: 3, milliseconds: 100, won: false },
      expert: { date: 4, level: 'expert', milliseconds: 20_000, solved: 150, clicks: 150 },
    }).map(([id, changes]) => [id, figuresWith(changes)]),
  );
  const games = everyGame(new Map([['expert', figures.get('expert')]]), figures);
  const listed = (listing) =>
    listGames(games, { level: '', result: 'all', order: 'newest', ...listing })
      .map(({ id }) => id)
      .join(' ');
  expect(games.map(({ hasReplay }) => hasReplay)).toEqual([true, false, false, false]);
  expect(listed({ order: 'oldest' })).toBe('slow fast loss expert');
  expect(listed({ order: 'time' })).toBe('fast expert slow loss');
  expect(listed({ order: 'rate' })).toBe('expert fast slow loss');
  expect(listed({ order: 'efficiency' })).toBe('slow expert fast loss');
  expect(listed({ level: 'classic/beginner', result: 'won' })).toBe('fast slow');
  expect(listed({ result: 'flagless' })).toBe('slow');
  expect(listed({ result: 'lost' })).toBe('loss');
});

test('in an order of merit, a win that entered no records follows those that did', () => {
  const figures = new Map([
    ['loss', figuresWith({ milliseconds: 100, won: false })],
    ['takenOver', figuresWith({ milliseconds: 200, aside: 'practice' })],
    ['earned', figuresWith({ milliseconds: 9000 })],
  ]);
  const games = listGames(everyGame(new Map(), figures), {
    level: '',
    result: 'all',
    order: 'time',
  });
  expect(games.map(({ id }) => id)).toEqual(['earned', 'takenOver', 'loss']);
});
