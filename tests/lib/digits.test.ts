import { expect, test } from 'vitest';
import { siteAddress } from '../../src/lib/addresses';
import { plainDigits } from '../../src/lib/digits';

test('every set of decimal digits that Intl can write is read', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) =>
      (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false }),
    )
    .filter((text) => /^\p{Nd}+$/u.test(text));
  expect(written.length).toBeGreaterThan(50);
  for (const text of written) expect(plainDigits(text), text).toBe('1234567890');
});

test('what is not a decimal digit is left alone', () => {
  expect(plainDigits('x² ½ Ⅳ 十 ۱۲')).toBe('x² ½ Ⅳ 十 12');
});

test.each([
  ['۱۹۲.۱۶۸.۱.۲۰:۱۹۸۷', 'http://192.168.1.20:1987/'],
  ['http://१०.०.०.५/', 'http://10.0.0.5/'],
  ['school.local:٨٠٨٠/٢', 'http://school.local:8080/%D9%A2'],
])('the address %s is %s', (typed, address) => {
  expect(siteAddress(typed)).toBe(address);
});
