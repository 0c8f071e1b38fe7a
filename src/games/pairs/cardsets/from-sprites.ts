import { t } from '../../../lib/words';
import { mostPairsInSet, numberedName } from './card-set';
import type { CardPair, Cards, CardSize, CardSound, Picture } from './card-set';
import { attempt, FileError } from '../../../lib/file-error';
import { readLayout, type SpriteLayout } from '../../../lib/sprites/layout';
import { checkTotalSize, decodeSprite, type Sprite } from '../../../lib/sprites/read-sprites';
import { listSprites, type StoredSprite } from '../../../lib/sprites/sprite-file';

const longestPictureSide = 8192;
/** A larger sprite is mostly shown reduced, where it needs smoothing. */
const largestPixelArt = 128;

/** The sprite file is valid, but was never meant as a card set. */
export class NotACardSetError extends FileError {}

export type Bitmap = Pick<Sprite, 'width' | 'height' | 'pixels'>;

export interface SpriteReading {
  encodePng(bitmap: Bitmap): Promise<ArrayBuffer>;
  soundFor(number: number): Promise<CardSound | undefined>;
  /** One sprite is bad, and is left out. */
  onFault(fault: FileError): void;
}

/** The sprites named with a number are the faces, and `null` is the back. */
export async function cardsFromSprites(bytes: Uint8Array, reading: SpriteReading): Promise<Cards> {
  const stored = listSprites(bytes);
  const faces = numberedSprites(stored);
  const back = stored.find(({ name }) => name.toLowerCase() === 'null');
  const layouts: SpriteLayout[] = [];
  for (const sprite of back ? [back, ...faces] : faces) {
    await attempt(() => layouts.push(readLayout(sprite)), reading.onFault);
  }
  checkTotalSize(layouts);

  const pairs: CardPair[] = [];
  let backPicture: Picture | undefined;
  let cardSize: CardSize | undefined;
  for (const layout of layouts) {
    const picture = await attempt(() => pictureOf(layout, reading), reading.onFault);
    if (!picture) continue;
    const { name, width, height, mode } = layout;
    cardSize ??= { width: (width * 90) / mode.xdpi, height: (height * 90) / mode.ydpi };
    if (name === back?.name) backPicture = picture;
    else {
      const sound = await reading.soundFor(Number(name));
      pairs.push({ first: { name: numberedName(Number(name)), picture, sound } });
    }
  }
  if (!cardSize || pairs.length < 2) {
    throw new FileError(t('Fewer than two of its pictures could be read, and a game needs two.'));
  }
  return { cardSize, back: backPicture, pairs };
}

async function pictureOf(layout: SpriteLayout, { encodePng }: SpriteReading): Promise<Picture> {
  const bitmap = withSquarePixels(decodeSprite(layout));
  const pixelArt = Math.max(bitmap.width, bitmap.height) <= largestPixelArt;
  return { type: 'image/png', bytes: await encodePng(bitmap), pixelArt };
}

function numberedSprites(sprites: StoredSprite[]): StoredSprite[] {
  const byNumber = new Map<number, StoredSprite>();
  for (const sprite of sprites) {
    // Of two sprites with one name, RISC OS finds the first.
    const number = Number(sprite.name);
    if (/^\d+$/.test(sprite.name) && !byNumber.has(number)) byNumber.set(number, sprite);
  }
  const advice = t('Name the faces "0", "1", "2" and so on, and the back "null".');
  if (byNumber.size === 0) {
    throw new NotACardSetError(
      `${t('It has no numbered pictures, and a game needs two.')} ${advice}`,
    );
  }
  if (byNumber.size === 1) {
    throw new FileError(
      `${t('It has only one numbered picture, and a game needs two.')} ${advice}`,
    );
  }
  if (byNumber.size > mostPairsInSet) {
    throw new FileError(
      t(
        'It has {count, plural, one {# numbered picture} other {# numbered pictures}}, and the limit is {limit}. Split it into smaller sets.',
        { count: byNumber.size, limit: mostPairsInSet },
      ),
    );
  }
  return [...byNumber].sort(([a], [b]) => a - b).map(([, sprite]) => sprite);
}

/** Repeats rows or columns, so that a picture with rectangular pixels keeps its shape. */
function withSquarePixels(sprite: Sprite): Bitmap {
  const dpi = Math.max(sprite.xdpi, sprite.ydpi);
  const width = Math.round((sprite.width * dpi) / sprite.xdpi);
  const height = Math.round((sprite.height * dpi) / sprite.ydpi);
  if (Math.max(width, height) > longestPictureSide) {
    throw new FileError(
      t(
        'Sprite "{name}" comes to {width} by {height} pixels, and the limit is {limit} each way. Make it smaller.',
        { name: sprite.name, width, height, limit: longestPictureSide },
      ),
    );
  }
  if (sprite.xdpi === sprite.ydpi) return sprite;
  const source = new Uint32Array(sprite.pixels.buffer);
  const stretched = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = Math.floor((y * sprite.height) / height) * sprite.width;
    for (let x = 0; x < width; x++) {
      stretched[y * width + x] = source[row + Math.floor((x * sprite.width) / width)];
    }
  }
  return { width, height, pixels: new Uint8ClampedArray(stretched.buffer) };
}
