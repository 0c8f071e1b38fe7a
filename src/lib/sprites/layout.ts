import { FileError } from '../file-error';
import { readMode, type Mode } from './modes';
import { spriteHeader, wordAt, type StoredSprite } from './sprite-file';

const mostPixels = 100_000_000;

/** An image or a mask: rows of packed values, the leftmost in the lowest bits. */
export interface Plane {
  bytes: Uint8Array;
  bytesPerRow: number;
  firstBit: number;
  bitsPerPixel: number;
}

/** The parts of a sprite, each known to be all there. */
export interface SpriteLayout {
  name: string;
  width: number;
  height: number;
  mode: Mode;
  palette: Uint8Array;
  image: Plane;
  mask?: Plane;
}

/** Checks everything that could go wrong in decoding a sprite, without allocating its pixels. */
export function readLayout({ name, bytes }: StoredSprite): SpriteLayout {
  const field = (key: keyof typeof spriteHeader): number => wordAt(bytes, spriteHeader[key]);
  const fault = (what: string): FileError => new FileError(`Sprite "${name}" ${what}.`);

  const mode = readMode(field('mode'));
  if ('unsupported' in mode) throw fault(`uses ${mode.unsupported}, which Pairs cannot read`);

  const { bitsPerPixel } = mode;
  const [firstBit, lastBit] = [field('firstBit'), field('lastBit')];
  const width = Math.floor((field('lastWord') * 32 + lastBit + 1 - firstBit) / bitsPerPixel);
  const height = field('lastRow') + 1;
  if (firstBit > 31 || lastBit > 31 || firstBit % bitsPerPixel !== 0 || width < 1) {
    throw fault('is damaged: its width makes no sense');
  }
  if (width * height > mostPixels) {
    throw fault(`is ${width} × ${height} pixels, and the limit is ${mostPixels / 1e6} megapixels`);
  }

  function plane(part: 'image' | 'mask', rows: Omit<Plane, 'bytes'>): Plane {
    const start = field(part);
    const end = start + rows.bytesPerRow * height;
    if (start < spriteHeader.size) throw fault(`is damaged: its ${part} overlaps its header`);
    if (end > bytes.length) throw fault(`is cut short: part of its ${part} is missing`);
    return { ...rows, bytes: bytes.subarray(start, end) };
  }

  const imageRows = { bytesPerRow: (field('lastWord') + 1) * 4, firstBit, bitsPerPixel };
  const maskRows =
    mode.mask === 'likeImage' ? imageRows : paddedRows(width, mode.mask === 'alpha' ? 8 : 1);
  const masked = field('mask') !== 0 && field('mask') !== field('image');
  const paletteEnd = Math.min(field('image'), masked ? field('mask') : Infinity);
  return {
    name,
    width,
    height,
    mode,
    palette: bytes.subarray(spriteHeader.size, paletteEnd),
    image: plane('image', imageRows),
    mask: masked ? plane('mask', maskRows) : undefined,
  };
}

function paddedRows(width: number, bitsPerPixel: number): Omit<Plane, 'bytes'> {
  return { bytesPerRow: Math.ceil((width * bitsPerPixel) / 32) * 4, firstBit: 0, bitsPerPixel };
}
