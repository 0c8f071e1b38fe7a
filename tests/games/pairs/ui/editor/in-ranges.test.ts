import { expect, test } from 'vitest';
import { inRanges } from '../../../../../src/games/pairs/ui/editor/in-ranges';

test.each([1, 10, 11, 45, 46])('%i items are all offered, ten at most in a menu', (length) => {
  const items = Array.from({ length }, (_, n) => ({ label: `${n}`, help: '', ticked: n === 0 }));
  const ranges = inRanges('Language', items);
  const menus = ranges.map(({ submenu }) => submenu().items);
  expect(menus.flat()).toEqual(items);
  expect(Math.max(...menus.map((menu) => menu.length))).toBeLessThanOrEqual(10);
  expect(ranges[0].label).toBe(`0 to ${menus[0].length - 1}`);
  expect(ranges.filter(({ ticked }) => ticked)).toEqual([ranges[0]]);
});
