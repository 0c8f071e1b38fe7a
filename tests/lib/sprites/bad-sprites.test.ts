import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileError } from '../../../src/lib/file-error';
import { looksLikeSpriteFile, readSprites } from '../../../src/lib/sprites/read-sprites';
import { modeWord, riscOs5Word, sprite, spriteFile } from './build-sprites';

const text = (words) => new TextEncoder().encode(words);
const one = (details) => spriteFile([sprite(details)]);
const valid = spriteFile([
  sprite({ image: [[1], [2]], mask: [[3], [4]], palette: [0xff, 0xff00], firstBit: 4 }),
  sprite({ mode: modeWord(8, { alphaMask: true }), image: [[1, 2, 3]], mask: [[4]] }),
  sprite({ mode: riscOs5Word(16, 0x8000), image: [[1]], mask: [[3]] }),
]);

test.each([
  ['is empty', text('')],
  ['is not a RISC OS sprite file', text('A letter to the milkman, long enough for a header')],
  ['is not a RISC OS sprite file', new Uint8Array(200)],
  ['is squashed', text('SQSH, and then the packed file')],
  ['is cut short, at sprite 2 of 3', valid.subarray(0, 100)],
  ['is damaged, at sprite 1 of 2', spriteFile([sprite({ header: { next: 0 } }), sprite()])],
  ['"card" is cut short: part of its image', one({ header: { lastRow: 1 } })],
  ['"card" is cut short: part of its mask', one({ header: { mask: 48 } })],
  ['its image overlaps its header', one({ header: { image: 8 } })],
  ['its width makes no sense', one({ firstBit: 8, lastBit: 3 })],
  ['its width makes no sense', one({ firstBit: 3 })],
  ['its width makes no sense', one({ lastBit: 32 })],
  ['is 8 × 4294967296 pixels, and the limit is 100', one({ header: { lastRow: -1 } })],
  ['uses screen mode 7', one({ mode: 7 })],
  ['uses screen mode 99', one({ mode: 99 })],
  ['uses the unknown mode &8000', one({ mode: 0x8000 })],
  ['uses the unknown mode', one({ mode: modeWord(6, { ydpi: 0 }) })],
  ['uses CMYK colours', one({ mode: modeWord(7) })],
  ['uses JPEG data', one({ mode: modeWord(9) })],
  ['uses the unknown pixel type 12', one({ mode: modeWord(12) })],
  ['uses colours that are not RGB', one({ mode: riscOs5Word(6, 0x1000) })],
])('the error says: %s', (cause, bytes) => {
  expect(() => readSprites(bytes)).toThrow(FileError);
  expect(() => readSprites(bytes)).toThrow(cause);
});

test('sprites that are too big only when added up are refused', () => {
  const length = 44 + 12_000_000;
  const header = sprite({ mode: 25, header: { next: length, lastWord: 299, lastRow: 9999 } });
  const words = new Uint32Array(3 + (3 * length) / 4);
  words.set([3, 16]);
  for (const index of [0, 1, 2]) words.set(header, 3 + (index * length) / 4);
  expect(() => readSprites(new Uint8Array(words.buffer))).toThrow('limit of 250 megapixels');
});

test('a file cut anywhere after its header is recognised, and said to be cut short', () => {
  for (let length = 12; length < valid.length; length++) {
    expect(looksLikeSpriteFile(valid.subarray(0, length))).toBe(true);
    expect(() => readSprites(valid.subarray(0, length))).toThrow('cut short');
  }
});

test('changed bytes give whole sprites or a clear error', () => {
  const change = fc.tuple(fc.nat(valid.length - 1), fc.nat(255));
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 3 }), (changes) => {
    const bytes = valid.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      return readSprites(bytes).every(
        ({ width, height, xdpi, ydpi, pixels }) =>
          Math.min(width, height, xdpi, ydpi) >= 1 && pixels.length === width * height * 4,
      );
    } catch (error) {
      return error instanceof FileError;
    }
  });
  fc.assert(property, { numRuns: 5000 });
});
