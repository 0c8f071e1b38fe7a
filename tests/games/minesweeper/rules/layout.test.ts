import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { placeMines } from '../../../../src/games/minesweeper/rules/layout';

test('every layout that spares the first square is equally likely', () => {
  const random = xoroshiro128plus(7);
  const seen = new Map();
  const layouts = 56;
  const each = 500;
  for (let deal = 0; deal < layouts * each; deal++) {
    const layout = placeMines({ width: 3, height: 3, mineCount: 3 }, [4], random).join('');
    seen.set(layout, (seen.get(layout) ?? 0) + 1);
  }
  expect(seen.size).toBe(layouts);
  expect([...seen.keys()].join()).not.toContain('4');
  const chiSquared = [...seen.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
  // The 99.9th percentile for 55 degrees of freedom.
  expect(chiSquared).toBeLessThan(93.2);
});

test('mines can fill all but the safe square, and no more', () => {
  const place = (mineCount) =>
    placeMines({ width: 2, height: 2, mineCount }, [1], xoroshiro128plus(1));
  expect(place(3)).toEqual([0, 2, 3]);
  expect(() => place(4)).toThrow('room for 3 mines, not 4');
});
