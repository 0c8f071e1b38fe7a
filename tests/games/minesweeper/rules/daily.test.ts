import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import {
  dayAt,
  daysAfter,
  hasBegunAnywhere,
  monthOf,
  numberOf,
} from '../../../../src/games/minesweeper/rules/daily/calendar';
import { isDay } from '../../../../src/games/minesweeper/rules/daily/day';
import { boardOn, sizeOn } from '../../../../src/games/minesweeper/rules/daily/frozen-board';
import { streakOf } from '../../../../src/games/minesweeper/rules/daily/streak';
import { flood } from '../../../../src/games/minesweeper/rules/field';
import { mineProbabilities } from '../../../../src/games/minesweeper/solver';

const monday = '2026-12-28';
const boardOf = (day) => boardOn(numberOf(day));

function opened({ mines, first, ...size }) {
  const log = [{ type: 'lay', mines, time: 0 }];
  const { field } = stateOf({ setUp: { kind: 'classic', size, rules: {} }, log });
  flood(field, [first]);
  return field;
}

describe('the frozen generator', () => {
  // If one of these fails, undo the change to the generator. Never update them.
  test('gives a Monday the board that it has always had', () => {
    expect(boardOf(monday)).toEqual({
      width: 9,
      height: 9,
      mineCount: 10,
      mines: [1, 2, 4, 28, 37, 39, 42, 52, 69, 71],
      first: 64,
    });
  });

  test('gives the days of 2027 the boards that they have always had, none short of a mine', () => {
    const days = Array.from({ length: 365 }, (_, n) => numberOf('2027-01-01') + n);
    const boards = days.map(boardOn);
    expect(boards.map(({ mines }) => new Set(mines).size)).toEqual(
      days.map((day) => sizeOn(day).mineCount),
    );
    const text = boards
      .map(({ width, height, first, mines }) => [width, height, first, mines])
      .join(';');
    expect(createHash('sha256').update(text).digest('hex')).toBe(
      'a4c7f66a829b93c76c4bdb4dcb037e5a9848920e7ffd1499872e3206f5d2efe0',
    );
  }, 60_000);

  test('imports nothing that could change', () => {
    expect(readFileSync('src/games/minesweeper/rules/daily/frozen-board.ts', 'utf8')).not.toMatch(
      /^import /m,
    );
  });

  test('is small on Monday and Expert by Saturday, before 1970 too', () => {
    for (const start of [monday, '1969-12-22']) {
      const week = [0, 1, 2, 3, 4, 5, 6].map((n) => boardOf(daysAfter(start, n)).mineCount);
      expect(week).toEqual([10, 21, 40, 55, 72, 99, 99]);
    }
  });

  test.each(Array.from({ length: 14 }, (_, n) => daysAfter(monday, 29 * n)))(
    'the exact solver clears %s from its first area with no guess',
    (day) => {
      const field = opened(boardOf(day));
      const { width, height, covers, numbers, mineCount } = field;
      expect(covers.filter((cover) => cover === 'open').length).toBeGreaterThanOrEqual(16);
      expect(field.safeLeft).toBeGreaterThan(0);
      while (field.safeLeft > 0) {
        const text = covers.map((cover, n) => (cover === 'open' ? numbers[n] : '?')).join('');
        const rows = Array.from({ length: height }, (_, y) =>
          text.slice(y * width, (y + 1) * width),
        );
        const chances = mineProbabilities({ rows, mines: mineCount });
        const safe = [...covers.keys()].filter((n) => covers[n] !== 'open' && chances[n] === 0);
        expect(flood(field, safe)).not.toEqual([]);
      }
    },
  );
});

describe('days', () => {
  const time = Date.parse('2026-12-28T11:30Z');

  test('follow the local date', () => {
    expect([-720, 0, 780].map((zone) => dayAt({ time, zone }))).toEqual([
      '2026-12-27',
      monday,
      '2026-12-29',
    ]);
  });

  test('may be played once they have begun anywhere', () => {
    expect(hasBegunAnywhere('2026-12-29', { time, zone: -480 })).toBe(true);
    expect(hasBegunAnywhere('2026-12-30', { time, zone: 840 })).toBe(false);
  });

  test('must be on the calendar', () => {
    const texts = ['2028-02-29', '2026-02-29', '2026-13-01', '2026-12-2', '2026-12-29x', ''];
    expect(texts.filter(isDay)).toEqual(['2028-02-29']);
    expect(monthOf('2028-02-10')).toHaveLength(29);
  });
});

describe('a streak', () => {
  const outcomes = { W: 'won', H: 'helped', L: 'lost', G: 'givenUp' };
  /** A letter for each day from Monday, or a dot for one that was not played. */
  const tries = (letters, zones = []) =>
    new Map(
      [...letters].flatMap((letter, n) =>
        letter === '.'
          ? []
          : [[daysAfter(monday, n), { outcome: outcomes[letter], zone: zones[n] ?? 0 }]],
      ),
    );
  const on = (n, zone = 0) => ({
    time: Date.parse(`${daysAfter(monday, n)}T12:00Z`) - zone * 60_000,
    zone,
  });

  test.each([
    ['', 0, 0],
    ['WWW', 2, 3],
    ['WWW', 3, 3],
    ['WWW', 5, 0],
    ['WHW', 2, 3],
    ['WWL', 2, 0],
    ['WGW', 2, 1],
    ['WW.W', 3, 1],
  ])('of "%s", on day %i, is %i', (letters, day, current) => {
    expect(streakOf(tries(letters), on(day)).current).toBe(current);
  });

  test('keeps its longest, and counts every win', () => {
    expect(streakOf(tries('WWWLW'), on(4))).toEqual({ current: 1, longest: 3, won: 4 });
  });

  test('says what is at stake when only yesterday is missing', () => {
    expect(streakOf(tries('WWW'), on(4))).toMatchObject({ current: 0, atStake: 3 });
    expect(streakOf(tries('WWL'), on(4)).atStake).toBeUndefined();
  });

  test('is whole when the clock goes back, by a day or by years', () => {
    for (const day of [1, -1, -9000]) expect(streakOf(tries('WWW'), on(day)).current).toBe(3);
  });

  test('is not hidden by a game played while the clock was far ahead', () => {
    expect(streakOf(tries(`WWW${'.'.repeat(400)}L`), on(3)).current).toBe(3);
  });

  test('crosses a date that travel skipped, but not one missed as summer time began', () => {
    expect(streakOf(tries('WW', [-660, -660]), on(3, 840)).current).toBe(2);
    expect(streakOf(tries('WW.W', [-480, -480, 0, 660]), on(3, 660)).current).toBe(3);
    expect(streakOf(tries('WW.W', [0, 0, 0, 60]), on(3, 60)).current).toBe(1);
  });
});
