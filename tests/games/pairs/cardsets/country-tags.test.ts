import { expect, test } from 'vitest';
import { listCsv } from '../../../../src/games/pairs/cardsets/exporting/list-csv';
import { readTextSet, writeTextSet } from '../../../../src/games/pairs/cardsets/links/text-set';
import { languageOfHeading } from '../../../../src/games/pairs/cardsets/word-lists/headers';
import { countryTags } from '../../../../src/games/pairs/cardsets/word-lists/languages';

test.each(countryTags)('%s survives a link and a CSV file', (tag) => {
  const pairs = ['a', 'b'].map((text) => ({ first: { text, name: text } }));
  const set = { name: 'Set', cardSize: { width: 9, height: 9 }, pairs, languages: { first: tag } };
  expect(readTextSet(writeTextSet(set)).languages).toEqual({ first: tag });
  expect(languageOfHeading(listCsv(set).split('"')[1])).toBe(tag);
});
