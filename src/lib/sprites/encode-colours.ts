export type Depth = 1 | 2 | 4 | 8 | 16 | 32;

/** Stands for a pixel that the mask hides, whose colour therefore does not matter. */
export const hidden = -1;

const depths: Depth[] = [1, 2, 4, 8, 16, 32];

export interface Encoding {
  depth: Depth;
  /** As 0xBBGGRR, and full. Empty above 8 bits per pixel. */
  palette: number[];
  pixelValue(colour: number): number;
}

/** Each RGBA pixel as 0xBBGGRR, or as `hidden`. */
export function coloursOf(pixels: Uint8Array | Uint8ClampedArray): Int32Array {
  return new Int32Array(pixels.length / 4).map((_, pixel) => {
    const at = pixel * 4;
    return pixels[at + 3] < 128
      ? hidden
      : pixels[at] | (pixels[at + 1] << 8) | (pixels[at + 2] << 16);
  });
}

/** The depth asked for, or else the smallest, provided that it loses nothing. */
export function chooseEncoding(colours: Int32Array, wanted?: Depth): Encoding | undefined {
  const indices = paletteIndices(colours);
  const holds = (depth: Depth): boolean =>
    depth <= 8 ? indices.size <= 2 ** depth : depth === 32 || colours.every(fitsFiveBits);
  const depth = (wanted ? [wanted] : depths).find(holds);
  if (!depth) return undefined;
  if (depth === 32) return { depth, palette: [], pixelValue: (colour) => colour };
  if (depth === 16) return { depth, palette: [], pixelValue: toFiveBits };
  const used = [...indices.keys()];
  const palette = Array.from({ length: 2 ** depth }, (_, index) => used[index] ?? 0);
  return { depth, palette, pixelValue: (colour) => indices.get(colour) ?? 0 };
}

/** Stops as soon as there are too many colours for any palette. */
function paletteIndices(colours: Int32Array): Map<number, number> {
  const indices = new Map<number, number>();
  for (const colour of colours) {
    if (colour !== hidden && !indices.has(colour)) indices.set(colour, indices.size);
    if (indices.size > 256) break;
  }
  return indices;
}

/** A reader widens five bits by repeating them, so each channel must end as it starts. */
function fitsFiveBits(colour: number): boolean {
  return colour === hidden || (colour & 0x070707) === ((colour >> 5) & 0x070707);
}

function toFiveBits(colour: number): number {
  return ((colour >> 3) & 0x1f) | ((colour >> 6) & 0x3e0) | ((colour >> 9) & 0x7c00);
}
