import { expect, test } from 'vitest';
import { recogniseArchive } from '../../../src/lib/zip/recognise-archive';

const recognise = (text, type) => recogniseArchive(Buffer.from(text, 'latin1'), type);

test.each([
  ['Spark', '\x1a\x82!Pairs\0'],
  ['Spark', 'unknown', 0xddc],
  ['ArcFS', 'Archive\0', 0xddc],
  ['ArcFS', 'unknown', 0x3fb],
  ['Squash', 'SQSH'],
  ['PackDir', 'PACK\0'],
  ['TBAFS', 'TAFS'],
  ['RAR', 'Rar!\x1a\x07\0'],
  ['7-Zip', '7z\xbc\xaf\x27\x1c'],
  ['gzip', '\x1f\x8b\x08'],
  ['tar', 'a'.padEnd(257, '\0') + 'ustar'],
])('%s is named, with advice', (format, head, type) => {
  expect(recognise(head, type)).toEqual({ format, advice: expect.any(String) });
});

test('a zip is known whatever its type, and text is no archive', () => {
  expect(recognise('PK\x03\x04', 0xddc)).toBe('zip');
  expect(recognise('Archive of cards')).toBeUndefined();
});
