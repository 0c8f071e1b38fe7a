import { afterEach, expect, test, vi } from 'vitest';
import { firstWeekday } from '../../src/lib/week';

afterEach(() => vi.unstubAllGlobals());

const starts = () => ['en-GB', 'de', 'en-US', 'es-MX', 'ar-EG'].map(firstWeekday);

test("a week starts on its locale's day", () => {
  expect(starts()).toEqual([0, 0, 6, 6, 5]);
});

test('it does so too in a browser that does not say which that is', () => {
  class Locale extends Intl.Locale {
    getWeekInfo = undefined;
    weekInfo = undefined;
  }
  vi.stubGlobal('Intl', { Locale });
  expect(starts()).toEqual([0, 0, 6, 6, 5]);
});
