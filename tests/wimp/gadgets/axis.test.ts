import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countingAxis, roundAxis } from '../../../src/wimp/gadgets/axis';

test.each([
  [[48.3], [0, 20, 40, 60]],
  [[0], [0, 1]],
  [
    [0, 3],
    [0, 1, 2, 3],
  ],
  [
    [0.11, 0.58],
    [0.1, 0.2, 0.3, 0.4, 0.5, 0.6],
  ],
])('%j is measured against %j', (values, ticks) => {
  expect(roundAxis(values).ticks).toEqual(ticks);
});

test('an axis holds every value, with a few different marks', () => {
  const times = fc.array(
    fc.nat(10_000_000).map((n) => n / 1000),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(times, (values) => {
      const { from, to, ticks } = roundAxis(values);
      expect(values.filter((value) => value < from || value > to)).toEqual([]);
      expect(new Set(ticks).size).toBe(ticks.length);
      expect(ticks.length).toBeGreaterThan(1);
      expect(ticks.length).toBeLessThan(9);
    }),
  );
});

test('one win stands in the middle, and there is no win 0', () => {
  expect(countingAxis([1], 0.5)).toEqual({ from: 0.5, to: 1.5, ticks: [1] });
  expect(countingAxis([1, 20], 0.5).ticks).toEqual([5, 10, 15, 20]);
  expect(countingAxis([0, 0], 0)).toEqual({ from: 0, to: 1, ticks: [0, 1] });
});
