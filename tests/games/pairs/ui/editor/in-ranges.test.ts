import { expect, test } from 'vitest';
import {
  countryTags,
  languageName,
  languageTags,
} from '../../../../../src/games/pairs/cardsets/word-lists/languages';
import { inRanges } from '../../../../../src/games/pairs/ui/editor/in-ranges';

test('every language is under its letter, in a menu that fits a phone', () => {
  const names = [...languageTags, ...countryTags].map((tag) => languageName(tag)).sort();
  const items = names.map((label) => ({ label, help: '', ticked: label === 'Arabic' }));
  const ranges = inRanges('Language', items);
  const menus = ranges.map(({ submenu }) => submenu().items);
  expect(menus.flat()).toEqual(items);
  for (const menu of [ranges, ...menus]) expect(menu.length).toBeLessThanOrEqual(10);
  const initials = menus.flatMap((menu) => [...new Set(menu.map(({ label }) => label[0]))]);
  expect(initials).toEqual([...new Set(initials)]);
  expect(ranges.filter(({ ticked }) => ticked)).toMatchObject([{ label: 'A to C' }]);
});
