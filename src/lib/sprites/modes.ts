/** The widths in bits of a pixel's fields, from bit 0 upwards. */
export type Channels = [red: number, green: number, blue: number, top: number];

/** What a sprite's mode number or mode word says about its pixels. */
export interface Mode {
  bitsPerPixel: number;
  xdpi: number;
  ydpi: number;
  /** How a mask is stored, should the sprite have one. */
  mask: 'likeImage' | 'oneBit' | 'alpha';
  /** Absent when pixels are indices into a palette. */
  channels?: Channels;
  topIsAlpha?: boolean;
  redIsHigh?: boolean;
}

/** The mode numbers of each pixel shape, at 1, 2, 4 and 8 bits per pixel. */
// prettier-ignore
const screenModes = [
  { xdpi: 90, ydpi: 90, byDepth: [[18, 23, 25, 29], [19, 26, 30], [20, 27, 31], [21, 28, 32]] },
  { xdpi: 90, ydpi: 45, byDepth: [
    [0, 4, 33, 37, 41, 44], [8, 11, 34, 38, 42, 45], [12, 14, 16, 17, 35, 39, 43, 46], [15, 24, 36, 40],
  ] },
  { xdpi: 45, ydpi: 45, byDepth: [[50], [1, 5, 51], [2, 9, 52], [10, 13, 47, 53]] },
  { xdpi: 45, ydpi: 90, byDepth: [[], [], [48], [49]] },
  { xdpi: 180, ydpi: 90, byDepth: [[], [], [22], []] },
];

const pixelTypes: Record<number, Pick<Mode, 'bitsPerPixel' | 'channels'> | undefined> = {
  1: { bitsPerPixel: 1 },
  2: { bitsPerPixel: 2 },
  3: { bitsPerPixel: 4 },
  4: { bitsPerPixel: 8 },
  5: { bitsPerPixel: 16, channels: [5, 5, 5, 1] },
  6: { bitsPerPixel: 32, channels: [8, 8, 8, 8] },
  8: { bitsPerPixel: 24, channels: [8, 8, 8, 0] },
  10: { bitsPerPixel: 16, channels: [5, 6, 5, 0] },
  16: { bitsPerPixel: 16, channels: [4, 4, 4, 4] },
};

const otherTypes: Record<number, string | undefined> = {
  7: 'CMYK',
  9: 'JPEG',
  17: 'YCbCr',
  18: 'YCbCr',
};

const riscOs5Dpi = [180, 90, 45, 22];

/** A mode that cannot be read: why, and the name or number of what it uses. */
export interface UnsupportedMode {
  unsupported: 'word' | 'screen' | 'notRgb' | 'colours' | 'data' | 'type';
  detail?: string | number;
}

export function bitField(word: number, lowest: number, width: number): number {
  return (word >>> lowest) & ((1 << width) - 1);
}

export function readMode(word: number): Mode | UnsupportedMode {
  if (word < 256) return screenMode(word);
  // A RISC OS 5 word would also pass for a RISC OS 3.5 one, so it is tried first.
  if ((word & 0x780f000f) === 0x78000001) return riscOs5Mode(word);
  const [xdpi, ydpi] = [bitField(word, 1, 13), bitField(word, 14, 13)];
  if (bitField(word, 0, 1) === 0 || xdpi === 0 || ydpi === 0) {
    return { unsupported: 'word', detail: word.toString(16).toUpperCase() };
  }
  return typedMode(word, bitField(word, 27, 4), { xdpi, ydpi });
}

function screenMode(number: number): Mode | UnsupportedMode {
  for (const { xdpi, ydpi, byDepth } of screenModes) {
    const depth = byDepth.findIndex((numbers) => numbers.includes(number));
    if (depth >= 0) return { bitsPerPixel: 2 ** depth, xdpi, ydpi, mask: 'likeImage' };
  }
  return { unsupported: 'screen', detail: number };
}

function riscOs5Mode(word: number): Mode | UnsupportedMode {
  if (bitField(word, 12, 2) !== 0) return { unsupported: 'notRgb' };
  return typedMode(word, bitField(word, 20, 7), {
    xdpi: riscOs5Dpi[bitField(word, 4, 2)],
    ydpi: riscOs5Dpi[bitField(word, 6, 2)],
    redIsHigh: bitField(word, 14, 1) === 1,
    topIsAlpha: bitField(word, 15, 1) === 1,
  });
}

function typedMode(
  word: number,
  type: number,
  details: Omit<Mode, 'bitsPerPixel' | 'mask'>,
): Mode | UnsupportedMode {
  const pixel = pixelTypes[type];
  const other = otherTypes[type];
  if (other) return { unsupported: other === 'JPEG' ? 'data' : 'colours', detail: other };
  if (!pixel) return { unsupported: 'type', detail: type };
  return { ...pixel, ...details, mask: bitField(word, 31, 1) === 1 ? 'alpha' : 'oneBit' };
}
