import type { Plane, SpriteLayout } from './layout';
import { bitField, type Channels, type Mode } from './modes';
import { fullPalette } from './palettes';

/** Turns a stored pixel value into 0xAARRGGBB. */
type Colouring = (value: number) => number;

/** RGBA, row by row from the top. A fully transparent pixel is all zeros. */
export function decodePixels(layout: SpriteLayout): Uint8ClampedArray<ArrayBuffer> {
  const { width, height, mode, image } = layout;
  const colourOf = mode.channels ? directColouring(mode, mode.channels) : paletteColouring(layout);
  const pixels = new Uint8ClampedArray(width * height * 4);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const colour = colourOf(valueAt(image, x, y));
      const alpha = Math.round(((colour >>> 24) * opacityAt(layout, x, y)) / 255);
      if (alpha === 0) continue;
      pixels[at] = bitField(colour, 16, 8);
      pixels[at + 1] = bitField(colour, 8, 8);
      pixels[at + 2] = bitField(colour, 0, 8);
      pixels[at + 3] = alpha;
    }
  }
  return pixels;
}

function valueAt(plane: Plane, x: number, y: number): number {
  const { bytes, bitsPerPixel } = plane;
  const bit = plane.firstBit + x * bitsPerPixel;
  const at = y * plane.bytesPerRow + (bit >>> 3);
  if (bitsPerPixel <= 8) return bitField(bytes[at], bit & 7, bitsPerPixel);
  let value = 0;
  for (let byte = 0; byte < bitsPerPixel / 8; byte++) value |= bytes[at + byte] << (byte * 8);
  return value;
}

function opacityAt({ mask, mode }: SpriteLayout, x: number, y: number): number {
  if (!mask) return 255;
  const value = valueAt(mask, x, y);
  return mode.mask === 'alpha' || value === 0 ? value : 255;
}

function paletteColouring({ palette, mode }: SpriteLayout): Colouring {
  const colours = fullPalette(palette, mode.bitsPerPixel);
  return (value) => 0xff000000 | colours[value];
}

function directColouring(mode: Mode, [low, middle, high, top]: Channels): Colouring {
  // Without the flag, the top field may hold anything.
  const hasAlpha = mode.topIsAlpha && top > 0;
  const [lowShift, highShift] = mode.redIsHigh ? [0, 16] : [16, 0];
  return (value) =>
    (channel(value, 0, low) << lowShift) |
    (channel(value, low, middle) << 8) |
    (channel(value, low + middle, high) << highShift) |
    ((hasAlpha ? channel(value, low + middle + high, top) : 255) << 24);
}

/** A field of 1 or 4 to 8 bits, widened to 8 by repeating its bits. */
function channel(value: number, lowest: number, width: number): number {
  const level = bitField(value, lowest, width);
  return width === 1 ? level * 255 : (level << (8 - width)) | (level >> (2 * width - 8));
}
