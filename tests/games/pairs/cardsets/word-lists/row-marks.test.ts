import { expect, test } from 'vitest';
import { sheetsFromPaste } from '../../../../../src/games/pairs/cardsets/word-lists/from-text';
import {
  needsAsking,
  readingOf,
} from '../../../../../src/games/pairs/cardsets/word-lists/list-question';

test.each([
  ['1. Mai = May Day\n2. Juni = Republic Day', { asks: true, keeps: true }],
  [
    '1. maja = Labour Day\n2. maja = Flag Day\n3. maja = Constitution Day',
    { asks: true, keeps: true },
  ],
  ['1. ledna - New Year\n2. února - Candlemas', { asks: true, keeps: true }],
  ['2. Sept. 1945 = peace\n3. Okt. 1990 = unity', { asks: true, keeps: true }],
  ['1. Mai = May Day\n2. Hund = dog\n3. Katze = cat', { asks: true, keeps: false }],
  ['1. Mais = maize\n2. mar = sea\n3. Junge = boy', { asks: false, keeps: false }],
])('numbers that may be days are never taken off unasked: %j', (list, expected) => {
  const source = sheetsFromPaste(list);
  const reading = readingOf(source);
  expect({ asks: needsAsking(source, reading), keeps: reading.keepsMarks }).toEqual(expected);
});
