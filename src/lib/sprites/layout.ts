import { FileError } from '../file-error';
import { t } from '../words';
import { readMode, type Mode, type UnsupportedMode } from './modes';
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

  const mode = readMode(field('mode'));
  if ('unsupported' in mode) throw new FileError(whyUnsupported(name, mode));

  const { bitsPerPixel } = mode;
  const [firstBit, lastBit] = [field('firstBit'), field('lastBit')];
  const width = Math.floor((field('lastWord') * 32 + lastBit + 1 - firstBit) / bitsPerPixel);
  const height = field('lastRow') + 1;
  if (firstBit > 31 || lastBit > 31 || firstBit % bitsPerPixel !== 0 || width < 1) {
    throw new FileError(t('Sprite "{name}" is damaged: its width makes no sense.', { name }));
  }
  if (width * height > mostPixels) {
    throw new FileError(
      t('Sprite "{name}" is {width} × {height} pixels, and the limit is {limit} megapixels.', {
        name,
        width,
        height,
        limit: mostPixels / 1e6,
      }),
    );
  }

  function plane(part: 'image' | 'mask', rows: Omit<Plane, 'bytes'>): Plane {
    const start = field(part);
    const end = start + rows.bytesPerRow * height;
    if (start < spriteHeader.size) {
      throw new FileError(
        t(
          '{part, select, mask {Sprite "{name}" is damaged: its mask overlaps its header.} other {Sprite "{name}" is damaged: its image overlaps its header.}}',
          { name, part },
        ),
      );
    }
    if (end > bytes.length) {
      throw new FileError(
        t(
          '{part, select, mask {Sprite "{name}" is cut short: part of its mask is missing.} other {Sprite "{name}" is cut short: part of its image is missing.}}',
          { name, part },
        ),
      );
    }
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

function whyUnsupported(name: string, { unsupported, detail = '' }: UnsupportedMode): string {
  switch (unsupported) {
    case 'word':
      return t('Sprite "{name}" uses the unknown mode &{detail}, which cannot be read.', {
        name,
        detail,
      });
    case 'screen':
      return t('Sprite "{name}" uses screen mode {detail}, which cannot be read.', {
        name,
        detail,
      });
    case 'notRgb':
      return t('Sprite "{name}" uses colours that are not RGB, which cannot be read.', { name });
    case 'colours':
      return t('Sprite "{name}" uses {detail} colours, which cannot be read.', { name, detail });
    case 'data':
      return t('Sprite "{name}" uses {detail} data, which cannot be read.', { name, detail });
    case 'type':
      return t('Sprite "{name}" uses the unknown pixel type {detail}, which cannot be read.', {
        name,
        detail,
      });
  }
}

function paddedRows(width: number, bitsPerPixel: number): Omit<Plane, 'bytes'> {
  return { bytesPerRow: Math.ceil((width * bitsPerPixel) / 32) * 4, firstBit: 0, bitsPerPixel };
}
