import { expect, onTestFinished, test } from 'vitest';
import { compileCatalog } from '../../scripts/compile-catalog.js';
import { ENGLISH, formatDate, formatFixed, formatList, t, useLanguage } from '../../src/lib/words';

test('a message takes values and plurals', () => {
  const has = (count: number): string =>
    t('"{name}" has {count, plural, one {# card} other {# cards}}.', { name: "Jo's", count });
  expect([has(1), has(1200)]).toEqual([`"Jo's" has 1 card.`, `"Jo's" has 1,200 cards.`]);
});

test('a value is shown as it is, whatever it holds', () => {
  for (const name of ['a\\x41', '\\u0041\\', '{name} #', "'{'"]) {
    expect(t('Open {name}', { name })).toBe(`Open ${name}`);
  }
});

test('a list reads as part of a sentence', () => {
  expect(formatList(['a', 'b', 'c'], 'or')).toBe('a, b or c');
});

test('a catalog translates messages, their plurals and their contexts, and leaves the rest', () => {
  const catalog = compileCatalog([
    {
      message: '{n, plural, one {# mine} other {# mines}}',
      translation: '{n, plural, one {# mine} other {# mines}} ici',
    },
    { message: 'Open', translation: 'Ouvrir' },
    { message: 'Open', context: 'square', translation: 'Ouverte' },
    { message: 'Close', translation: '' },
  ]);
  useLanguage({ tag: 'fr', formats: 'fr', catalog });
  onTestFinished(() => useLanguage(ENGLISH));
  expect(t('{n, plural, one {# mine} other {# mines}}', { n: 0 })).toBe('0 mine ici');
  expect([t('Open'), t('Open', {}, 'square'), t('Close')]).toEqual(['Ouvrir', 'Ouverte', 'Close']);
  expect([formatFixed(1.5, 2), formatList(['a', 'b'])]).toEqual(['1,50', 'a et b']);
  expect(formatDate(new Date(2026, 11, 25), { month: 'long' })).toBe('décembre');
});
