import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeMenu } from '../../../src/wimp/menus/anchor';

const screen = { width: 800, height: 600 };
const size = { width: 120, height: 200 };

test('the first item is level with the anchor', () => {
  expect(placeMenu({ x: 50, y: 100 }, size, 20, screen)).toEqual({ x: 50, y: 80 });
});

test('an icon bar menu stands on its anchor', () => {
  expect(placeMenu({ x: 50, y: 552, foot: true }, size, 20, screen)).toEqual({ x: 50, y: 352 });
});

test('a submenu with no room on the right goes to the left of its parent', () => {
  expect(placeMenu({ x: 790, y: 100, flipAt: 690 }, size, 20, screen).x).toBe(570);
});

test('a menu is wholly on the screen wherever it is opened', () => {
  const anywhere = fc.integer({ min: -100, max: 900 });
  const anchors = fc.record({ x: anywhere, y: anywhere, foot: fc.boolean(), flipAt: anywhere });
  fc.assert(
    fc.property(anchors, (anchor) => {
      const { x, y } = placeMenu(anchor, size, 20, screen);
      expect([x >= 0, y >= 0, x <= 680, y <= 400]).toEqual([true, true, true, true]);
    }),
  );
});
