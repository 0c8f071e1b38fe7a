import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlap } from '../../../src/wimp/geometry';
import { centredOn, clearOf, keepTitleInReach } from '../../../src/wimp/windows/placement';

const anywhere = fc.integer({ min: -5000, max: 5000 });
const sizes = (min, max) =>
  fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });

test('some of the title bar, clear of the tools, is on the screen wherever a window is put', () => {
  fc.assert(
    fc.property(anywhere, anywhere, sizes(140, 3000), sizes(320, 2000), (x, y, size, screen) => {
      const place = keepTitleInReach({ x, y, ...size }, screen, 19);
      const title = { x: place.x + 38, y: place.y, width: size.width - 57, height: 20 };
      expect(overlap(title, { x: 0, y: 0, ...screen })).toBeGreaterThanOrEqual(48 * 20);
    }),
  );
});

test('a window may hang off the edge', () => {
  const box = { x: -100, y: 500, width: 300, height: 300 };
  expect(keepTitleInReach(box, { width: 800, height: 600 }, 19)).toEqual({ x: -100, y: 500 });
});

test('a dialogue that is centred on a pointer in the corner stays on the screen', () => {
  const place = centredOn(
    { x: 790, y: 5 },
    { width: 200, height: 100 },
    { width: 800, height: 600 },
  );
  expect(place).toEqual({ x: 600, y: 0 });
});

test('the first window opens in the middle, and the second beside it', () => {
  const [size, screen] = [
    { width: 300, height: 300 },
    { width: 1200, height: 500 },
  ];
  const first = { ...clearOf([], size, screen), ...size };
  expect(first).toMatchObject({ x: 450, y: 100 });
  expect(overlap(first, { ...clearOf([first], size, screen), ...size })).toBe(0);
});
