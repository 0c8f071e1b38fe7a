import { expect, test } from 'vitest';
import { messagesOf, translatedLanguages } from '../../../scripts/catalogs.js';

/** Shortcuts are the same keys in every language. */
const keysIn = (message) => message.match(/(?<=press )[A-Z]\d?\b|\bF(?= flags)/g) ?? [];

test.each(['en', ...translatedLanguages()])('%s names the keys that work', (tag) => {
  const naming = messagesOf(tag).filter(({ message }) => keysIn(message).length > 0);
  expect(naming).not.toEqual([]);
  for (const { message, translation } of naming)
    for (const key of keysIn(message))
      expect(translation.split(/[^\p{L}\d]+/u), message).toContain(key);
});
