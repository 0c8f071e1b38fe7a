import { FileError } from '../file-error';
import { t } from '../words';

/** Where each field is in the file's header. Its offsets count from 4 bytes before the file. */
export const fileHeader = { count: 0, firstSprite: 4, end: 8, size: 12 } as const;
export const offsetBias = 4;

/** Where each field is in a sprite's header. Its offsets count from the start of that header. */
export const spriteHeader = {
  next: 0,
  name: 4,
  lastWord: 16,
  lastRow: 20,
  firstBit: 24,
  lastBit: 28,
  image: 32,
  mask: 36,
  mode: 40,
  size: 44,
} as const;

const mostSprites = 100_000;

/** One sprite, not yet checked or decoded, so that a bad one can be passed over. */
export interface StoredSprite {
  name: string;
  /** From the start of its header. */
  bytes: Uint8Array;
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return (bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)) >>> 0;
}

/** There is no magic number, so this goes by the headers. A file that is cut short still passes. */
export function looksLikeSpriteFile(bytes: Uint8Array): boolean {
  if (bytes.length < fileHeader.size || wordAt(bytes, fileHeader.count) > mostSprites) return false;
  const start = firstSpriteAt(bytes);
  if (start === fileHeader.size) return true;
  // Anything else means an extension area, which is rare enough to need more evidence.
  const first = bytes.subarray(start);
  return (
    start > fileHeader.size &&
    start % 4 === 0 &&
    first.length >= spriteHeader.size &&
    wordAt(first, spriteHeader.firstBit) < 32 &&
    wordAt(first, spriteHeader.lastBit) < 32 &&
    wordAt(first, spriteHeader.image) >= spriteHeader.size
  );
}

export function listSprites(bytes: Uint8Array): StoredSprite[] {
  if (!looksLikeSpriteFile(bytes)) throw new FileError(whatItIsInstead(bytes));
  const count = wordAt(bytes, fileHeader.count);
  const sprites: StoredSprite[] = [];
  let rest = bytes.subarray(firstSpriteAt(bytes));
  for (let number = 1; number <= count; number++) {
    // Real files get their total length wrong, so the last sprite has whatever remains.
    const length = number === count ? rest.length : wordAt(rest, spriteHeader.next);
    if (rest.length < Math.max(length, spriteHeader.size)) {
      throw new FileError(
        t('The file is cut short, at sprite {number} of {count}.', { number, count }),
      );
    }
    if (length < spriteHeader.size) {
      throw new FileError(
        t('The file is damaged, at sprite {number} of {count}.', { number, count }),
      );
    }
    sprites.push({ name: nameOf(rest), bytes: rest.subarray(0, length) });
    rest = rest.subarray(length);
  }
  return sprites;
}

function firstSpriteAt(bytes: Uint8Array): number {
  return wordAt(bytes, fileHeader.firstSprite) - offsetBias;
}

function nameOf(sprite: Uint8Array): string {
  const field = sprite.subarray(spriteHeader.name, spriteHeader.lastWord);
  return String.fromCharCode(...field).split('\0')[0];
}

function whatItIsInstead(bytes: Uint8Array): string {
  if (bytes.length === 0) return t('The file is empty.');
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'SQSH') {
    return t('The file is squashed. Unpack it with Squash on RISC OS first.');
  }
  return t('The file is not a RISC OS sprite file.');
}
