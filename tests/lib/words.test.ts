import { expect, test } from 'vitest';
import { formatList, t } from '../../src/lib/words';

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
