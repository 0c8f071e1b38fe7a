import { chooseEncoding, coloursOf, hidden, type Depth } from './encode-colours';
import { paletteEntrySize } from './palettes';
import { fileHeader, offsetBias, spriteHeader } from './sprite-file';

const dpi = 90;
const modeWord = (type: number): number => (type << 27) | (dpi << 14) | (dpi << 1) | 1;

/** Palettes go with mode numbers, which every version of RISC OS can plot. */
const modes: Record<Depth, number> = {
  1: 25,
  2: 26,
  4: 27,
  8: 28,
  16: modeWord(5),
  32: modeWord(6),
};

export interface SpriteToWrite {
  /** Up to 12 Latin-1 characters, without spaces. */
  name: string;
  width: number;
  height: number;
  /** RGBA, row by row from the top. Alpha under 128 is transparent, and the rest is opaque. */
  pixels: Uint8Array | Uint8ClampedArray;
}

/** A sprite file with square pixels. Without a depth, each sprite takes the least that it needs. */
export function writeSprites(sprites: SpriteToWrite[], depth?: Depth): Uint8Array<ArrayBuffer> {
  const written = sprites.map((sprite) => writeSprite(sprite, depth));
  const file = new Uint8Array(
    written.reduce<number>((sum, { length }) => sum + length, fileHeader.size),
  );
  const view = new DataView(file.buffer);
  view.setUint32(fileHeader.count, sprites.length, true);
  view.setUint32(fileHeader.firstSprite, fileHeader.size + offsetBias, true);
  view.setUint32(fileHeader.end, file.length + offsetBias, true);
  let at: number = fileHeader.size;
  for (const sprite of written) {
    file.set(sprite, at);
    at += sprite.length;
  }
  return file;
}

function writeSprite(sprite: SpriteToWrite, wanted?: Depth): Uint8Array {
  checkSprite(sprite);
  const { name, width, height } = sprite;
  const colours = coloursOf(sprite.pixels);
  const encoding = chooseEncoding(colours, wanted);
  if (!encoding)
    throw new RangeError(`The colours of sprite "${name}" need more than ${wanted} bpp.`);

  const { depth, palette, pixelValue } = encoding;
  const image = packRows(sprite, depth, (at) =>
    colours[at] === hidden ? 0 : pixelValue(colours[at]),
  );
  const mask = packMask(sprite, colours, depth <= 8 ? depth : 1);
  const imageAt = spriteHeader.size + palette.length * paletteEntrySize;
  const maskAt = imageAt + image.length;

  const bytes = new Uint8Array(maskAt + mask.length);
  const view = new DataView(bytes.buffer);
  const setWord = (at: number, word: number): void => view.setUint32(at, word, true);
  setWord(spriteHeader.next, bytes.length);
  bytes.set(
    Array.from(name, (letter) => letter.charCodeAt(0)),
    spriteHeader.name,
  );
  setWord(spriteHeader.lastWord, wordsPerRow(width, depth) - 1);
  setWord(spriteHeader.lastRow, height - 1);
  setWord(spriteHeader.lastBit, (width * depth - 1) % 32);
  setWord(spriteHeader.image, imageAt);
  setWord(spriteHeader.mask, mask.length > 0 ? maskAt : imageAt);
  setWord(spriteHeader.mode, modes[depth]);
  palette.forEach((colour, index) => {
    // An entry whose two colours differed would flash.
    const at = spriteHeader.size + index * paletteEntrySize;
    setWord(at, colour << 8);
    setWord(at + 4, colour << 8);
  });
  bytes.set(image, imageAt);
  bytes.set(mask, maskAt);
  return bytes;
}

function checkSprite({ name, width, height, pixels }: SpriteToWrite): void {
  if (!/^[!-~\xa1-\xff]{1,12}$/.test(name)) throw new RangeError(`"${name}" cannot name a sprite.`);
  if (width < 1 || height < 1 || pixels.length !== width * height * 4) {
    throw new RangeError(`Sprite "${name}" does not have ${width} × ${height} pixels.`);
  }
}

function packMask(sprite: SpriteToWrite, colours: Int32Array, depth: Depth): Uint8Array {
  if (!colours.includes(hidden)) return new Uint8Array();
  const opaque = 2 ** depth - 1;
  return packRows(sprite, depth, (at) => (colours[at] === hidden ? 0 : opaque));
}

function packRows(
  { width, height }: SpriteToWrite,
  depth: Depth,
  valueAt: (pixel: number) => number,
): Uint8Array {
  const bytesPerRow = wordsPerRow(width, depth) * 4;
  const rows = new DataView(new ArrayBuffer(bytesPerRow * height));
  for (let y = 0; y < height; y++) {
    for (let x = 0, bit = 0; x < width; x++, bit += depth) {
      const at = y * bytesPerRow + (bit >>> 5) * 4;
      rows.setUint32(at, rows.getUint32(at, true) | (valueAt(y * width + x) << (bit % 32)), true);
    }
  }
  return new Uint8Array(rows.buffer);
}

function wordsPerRow(width: number, depth: Depth): number {
  return Math.ceil((width * depth) / 32);
}
