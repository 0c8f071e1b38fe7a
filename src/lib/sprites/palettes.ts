import { bitField } from './modes';

export const paletteEntrySize = 8;

// The desktop draws sprites through its own colours, not through those of their screen mode.
const wimpColours = [
  0xffffff, 0xdddddd, 0xbbbbbb, 0x999999, 0x777777, 0x555555, 0x333333, 0x000000, 0x004499,
  0xeeee00, 0x00cc00, 0xdd0000, 0xeeeebb, 0x558800, 0xffbb00, 0x00bbff,
];

const defaultPalettes: Record<number, number[]> = {
  1: [0, 7].map((colour) => wimpColours[colour]),
  2: [0, 2, 5, 7].map((colour) => wimpColours[colour]),
  4: wimpColours,
  8: Array.from({ length: 16 }, (_, n) => fromNibbles(n & 7, n & 3, (n & 3) | ((n >> 3) << 2))),
};

/** The colour of every pixel value, as 0xRRGGBB, given the palette bytes that a sprite holds. */
export function fullPalette(stored: Uint8Array, bitsPerPixel: number): number[] {
  const entries = Math.floor(stored.length / paletteEntrySize);
  const entry = (index: number): number => {
    const at = index * paletteEntrySize;
    return (stored[at + 1] << 16) | (stored[at + 2] << 8) | stored[at + 3];
  };
  if (bitsPerPixel === 8 && entries >= 256) return Array.from({ length: 256 }, (_, i) => entry(i));
  const base = defaultPalettes[bitsPerPixel].map((colour, i) => (i < entries ? entry(i) : colour));
  return bitsPerPixel === 8 ? Array.from({ length: 256 }, (_, i) => vidcColour(base, i)) : base;
}

/** The first video chip had 16 palette entries; a pixel's top four bits went straight to the screen. */
function vidcColour(base: number[], pixel: number): number {
  const colour = base[pixel & 15];
  return fromNibbles(
    bitField(colour, 20, 3) | (bitField(pixel, 4, 1) << 3),
    bitField(colour, 12, 2) | (bitField(pixel, 5, 2) << 2),
    bitField(colour, 4, 3) | (bitField(pixel, 7, 1) << 3),
  );
}

function fromNibbles(red: number, green: number, blue: number): number {
  return ((red << 16) | (green << 8) | blue) * 17;
}
