import { describe, expect, test } from 'vitest';
import { readSprites } from '../../../src/lib/sprites/read-sprites';
import { modeWord, riscOs5Word, sprite, spriteFile } from './build-sprites';

const read = (details) => readSprites(spriteFile([sprite(details)]))[0];
const colours = (details) =>
  Buffer.from(read(details).pixels).toString('hex').match(/.{8}/g).join(' ');
const names = (bytes) => readSprites(bytes).map(({ name }) => name);

describe('the file', () => {
  const two = [sprite({ name: 'Café' }), sprite({ name: 'twelve_chars' })];

  test('names are Latin-1, and may fill their field', () => {
    expect(names(spriteFile(two))).toEqual(['Café', 'twelve_chars']);
  });

  test('what follows the end of a name is ignored', () => {
    expect(read({ name: '7\0left over' }).name).toBe('7');
  });

  test('an extension area, a wrong length or trailing bytes change nothing', () => {
    const clean = readSprites(spriteFile(two));
    expect(readSprites(spriteFile(two, { extension: [1, 2, 3] }))).toEqual(clean);
    expect(readSprites(spriteFile(two, { end: 99999 }))).toEqual(clean);
    expect(readSprites(Uint8Array.of(9, ...spriteFile(two), 9, 9).subarray(1))).toEqual(clean);
  });

  test('it may hold no sprites', () => {
    expect(readSprites(spriteFile([]))).toEqual([]);
  });
});

test.each([
  [4, 32, 90, 45],
  [5, 16, 45, 45],
  [2, 8, 45, 45],
  [10, 4, 45, 45],
  [48, 8, 45, 90],
  [22, 8, 180, 90],
  [modeWord(2, { xdpi: 300, ydpi: 150 }), 16, 300, 150],
  [riscOs5Word(3, 0xc0), 8, 180, 22],
])('in mode %i a word holds %i pixels, at %i by %i dpi', (mode, width, xdpi, ydpi) => {
  expect(read({ mode })).toMatchObject({ width, height: 1, xdpi, ydpi });
});

describe('palettes', () => {
  test('entries that are missing come from the default', () => {
    expect(
      colours({ mode: 19, image: [[0b11100100]], lastBit: 7, palette: [0x102030, 0xf0f0f0] }),
    ).toBe('102030ff f0f0f0ff 555555ff 000000ff');
  });

  test.each([16, 64])('of %i entries at 8 bits, the first 16 give the low bits', (length) => {
    const palette = Array.from({ length }, (_, index) => (index === 1 ? 0xd0e0a0 : 0x101010));
    expect(colours({ mode: 28, image: [[0xf1612101]], palette })).toBe(
      '552222ff 556622ff 55ee22ff ddeeaaff',
    );
  });
});

describe('direct colours', () => {
  test('24-bit pixels straddle words', () => {
    expect(colours({ mode: modeWord(8), image: [[0x44332211, 0xffff6655]], lastBit: 15 })).toBe(
      '112233ff 445566ff',
    );
  });

  test.each([
    ['5:5:5 ignores its top bit', 5, 0, 0x0010801f, 'ff0000ff 840000ff'],
    ['5:5:5 with the alpha flag', 5, 0x8000, 0x001f801f, 'ff0000ff 00000000'],
    ['5:6:5 with red high', 10, 0x4000, 0x0400001f, '0000ffff 008200ff'],
    ['5:6:5 has no room for alpha', 10, 0x8000, 0x0000001f, 'ff0000ff 000000ff'],
    ['4:4:4:4 with the alpha flag', 16, 0x8000, 0x0fff8321, '11223388 00000000'],
    ['32 bits with red high and alpha', 6, 0xc000, 0x80112233, '11223380'],
  ])('%s', (_, type, flags, word, expected) => {
    expect(colours({ mode: riscOs5Word(type, flags), image: [[word]] })).toBe(expected);
  });
});

describe('masks and wastage', () => {
  test('wastage at 1 bit applies to an old mask too', () => {
    const image = [[0xbfffffff, 0xfffffffe]];
    const mask = [[0xc0000000, 0xfffffffe]];
    expect(colours({ mode: 25, image, mask, firstBit: 30, lastBit: 1 })).toBe(
      'ffffffff 000000ff 00000000 000000ff',
    );
  });

  test('any value but zero in an old mask is opaque', () => {
    expect(colours({ image: [[0xbb]], mask: [[0x01]], lastBit: 7 })).toBe('dd0000ff 00000000');
  });

  test('a mask offset of zero means no mask', () => {
    expect(colours({ lastBit: 3, palette: [0x123456], header: { mask: 0 } })).toBe('123456ff');
  });

  test('a mask may come before the image', () => {
    const swapped = { image: [[0xf0]], mask: [[0xbb]], header: { image: 48, mask: 44 } };
    expect(colours({ ...swapped, lastBit: 7 })).toBe('00000000 dd0000ff');
  });

  test('each row of an alpha mask is padded to a word', () => {
    const mode = modeWord(1, { alphaMask: true });
    expect(colours({ mode, image: [[0], [1]], mask: [[0xffffff40], [0x80]], lastBit: 0 })).toBe(
      'ffffff40 00000080',
    );
  });

  test('a mask hides a pixel that has alpha of its own', () => {
    const image = [[0x80332211, 0x80332211]];
    expect(colours({ mode: riscOs5Word(6, 0x8000), image, mask: [[0b01]] })).toBe(
      '11223380 00000000',
    );
  });
});
