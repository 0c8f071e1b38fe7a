import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSprites } from '../../../src/lib/sprites/read-sprites';
import { writeSprites } from '../../../src/lib/sprites/write-sprites';

const widen = (level) => (level << 3) | (level >> 2);
const row = (colours) => ({
  name: '0',
  width: colours.length,
  height: 1,
  pixels: Uint8Array.from(colours.flat()),
});
const shades = (count) =>
  Array.from({ length: count }, (_, n) => [widen(n & 31), widen(n >> 5), 0, 255]);
const wordOf = (file, at) => new DataView(file.buffer).getUint32(12 + at, true);

function anySprite(depth, masked) {
  const level = depth === 16 ? fc.nat(31).map(widen) : fc.nat(255);
  const palette = fc.array(fc.tuple(level, level, level), {
    minLength: 1,
    maxLength: Math.min(2 ** depth, 300),
    size: 'max',
  });
  const alpha = fc.integer({ min: masked ? 0 : 128, max: 255 });
  return fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 4 }), palette)
    .chain(([width, height, colours]) => {
      const pixel = fc.tuple(fc.constantFrom(...colours), alpha).map((parts) => parts.flat());
      return fc
        .array(pixel, { minLength: width * height, maxLength: width * height })
        .map((rgba) => ({ name: 'twelve_chars', width, height, rgba }));
    });
}

test.each(
  [1, 2, 4, 8, 16, 32].flatMap((depth) => [
    [depth, false],
    [depth, true],
  ]),
)('sprites are read back at %i bpp (masked: %s)', (depth, masked) => {
  const property = fc.property(fc.array(anySprite(depth, masked), { maxLength: 3 }), (sprites) => {
    const input = sprites.map(({ rgba, ...rest }) => ({
      ...rest,
      pixels: Uint8Array.from(rgba.flat()),
    }));
    const expected = sprites.map(({ rgba, ...rest }) => ({
      ...rest,
      xdpi: 90,
      ydpi: 90,
      pixels: Uint8ClampedArray.from(
        rgba.flatMap(([r, g, b, a]) => (a < 128 ? [0, 0, 0, 0] : [r, g, b, 255])),
      ),
    }));
    expect(readSprites(writeSprites(input, depth))).toEqual(expected);
    expect(readSprites(writeSprites(input))).toEqual(expected);
  });
  fc.assert(property, { numRuns: 15 });
});

test('a sprite takes the smallest depth that loses nothing', () => {
  const modeFor = (colours) => wordOf(writeSprites([row(colours)]), 40);
  expect([2, 3, 16, 17, 256, 257].map((count) => modeFor(shades(count)))).toEqual([
    25, 26, 27, 28, 28, 0x281680b5,
  ]);
  expect(modeFor([...shades(257), [1, 0, 0, 255]])).toBe(0x301680b5);
  expect(modeFor([...shades(2), [9, 9, 9, 0]])).toBe(25);
});

test('only a sprite with a transparent pixel has a mask', () => {
  const [solid, holed] = [128, 127].map((alpha) => writeSprites([row([[0, 0, 0, alpha]])]));
  expect(wordOf(solid, 36)).toBe(wordOf(solid, 32));
  expect(wordOf(holed, 36)).toBe(wordOf(holed, 32) + 4);
});

test('a depth too small for the colours is refused', () => {
  expect(() => writeSprites([row(shades(3))], 1)).toThrow(RangeError);
  expect(() => writeSprites([row([[1, 0, 0, 255]])], 16)).toThrow(RangeError);
});
