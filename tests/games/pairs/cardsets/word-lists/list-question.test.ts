import { expect, test } from 'vitest';
import { sheetsFromFile } from '../../../../../src/games/pairs/cardsets/word-lists/from-file';
import { sheetsFromPaste } from '../../../../../src/games/pairs/cardsets/word-lists/from-text';
import {
  needsAsking,
  readingOf,
  wordsEachWay,
} from '../../../../../src/games/pairs/cardsets/word-lists/list-question';
import { wordListOf } from '../../../../../src/games/pairs/cardsets/word-lists/word-list';

function pairs(source, answers) {
  const { table, columns } = readingOf(source, answers);
  return wordListOf(table, columns)
    .entries.map((sides) => sides.join('|'))
    .join(' ¦ ');
}

test.each([
  ...[':', '-', '@', '，', '    ', ' / ', '=>', '\n'].map(
    (sign) => `der Hund${sign}dog\ndie Katze${sign}cat`,
  ),
  'der Hund\ndog\n\ndie Katze\ncat',
  '1. der Hund\tdog\n2. die Katze\tcat',
  '5;Unit1;der Hund;dog;\n5;Unit2;die Katze;cat;rare',
])('%j is asked about, with the right answer offered', (text) => {
  const source = sheetsFromPaste(text);
  expect(needsAsking(source, readingOf(source))).toBe(true);
  expect(pairs(source)).toBe('der Hund|dog ¦ die Katze|cat');
});

test('any dividers can be named', () => {
  const source = sheetsFromPaste('a is b and c is d');
  expect(pairs(source, { sides: { text: ' is ' }, rows: { text: ' and ' } })).toBe('a|b ¦ c|d');
});

test("tied encodings are shown each way, the browser's own first", async () => {
  const file = new Blob([Buffer.from('tree;el árbol\nyear;el año\nham;el jamón', 'latin1')]);
  const western = await sheetsFromFile(file, 'en-GB');
  expect(needsAsking(western, readingOf(western))).toBe(true);
  expect(wordsEachWay(western)[0]).toContain('año');
  expect(pairs(western, { decoding: 1 })).not.toBe(pairs(western));
  expect(pairs(await sheetsFromFile(file, 'pl'))).toContain('el ańo');
});

test('a paste has the limits of a file', () => {
  expect(() => sheetsFromPaste('é'.repeat(1_000_001))).toThrow('MB');
  expect(() => sheetsFromPaste('a,b;'.repeat(5001))).toThrow('rows');
});
