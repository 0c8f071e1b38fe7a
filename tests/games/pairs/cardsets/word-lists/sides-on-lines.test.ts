import { expect, test } from 'vitest';
import { likelySplits } from '../../../../../src/games/pairs/cardsets/word-lists/likely-dividers';

test.each([
  ['der Hund\nthe dog\ndie Katze\nthe cat\ndas Haus\nthe house', ['line', 'none']],
  ['der Hund\nle chien\ndie Katze\nle chat', ['line', 'none']],
  ['le chien\nthe dog\nune pomme\nan apple\nse laver\nto wash', ['line', 'none']],
  ['der Hund\ndie Katze\ndas Haus\nder Baum', ['none']],
  ['the dog\nthe cat\nan apple\nto wash', ['none']],
])('lines with articles are offered as sides only if they take turns: %j', (list, offers) => {
  expect(likelySplits(list, 'line').map(({ dividers }) => dividers.sides)).toEqual(offers);
});
