import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { oldBrowserRules } from '../../scripts/old-browser-rules.js';

const faults = (file, code) => new Linter().verify(code, oldBrowserRules, `src/${file}`);

test.each([
  ['a.ts', 'URL.canParse(text)'],
  ['a.ts', '/(?<=a)b/.test(text)'],
  ['a.ts', 'new OffscreenCanvas(1, 1)'],
  ['a.ts', 'new Intl.Segmenter()'],
  ['a.ts', 'Promise.withResolvers()'],
  ['a.ts', 'AbortSignal.any([])'],
  ['a.ts', 'button.ariaLabel'],
  ['a.css', 'a:has(b) { top: 0 }'],
  ['a.css', 'a { color: color-mix(in srgb, red, blue) }'],
  ['a.css', 'a { grid-template-columns: subgrid }'],
  ['a.css', 'a { height: 2lh }'],
  ['a.css', 'a { zoom: 2 }'],
])('in %s, %s is refused', (file, code) => {
  expect(faults(file, code).filter(({ ruleId }) => ruleId)).not.toEqual([]);
});

test.each([
  ['a.ts', '[1].toSorted().findLast(Boolean)'],
  ['a.css', '@supports selector(:has(*)) { a:has(b) { top: 0 } }'],
  ['a.css', 'a { width: 2cqw; overflow: clip }'],
])('in %s, %s is allowed', (file, code) => {
  expect(faults(file, code)).toEqual([]);
});
