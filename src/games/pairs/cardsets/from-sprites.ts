import { mostPairsInSet, numberedName, type Cards, type Picture } from './card-set';
import { CardSetError } from './errors';
import { readSprites, type Sprite } from './sprites/read-sprites';

const longestPictureSide = 8192;
/** A larger sprite is mostly shown reduced, where it needs smoothing. */
const largestPixelArt = 128;

type Bitmap = Pick<Sprite, 'width' | 'height' | 'pixels'>;
export type EncodePng = (bitmap: Bitmap) => Promise<ArrayBuffer>;

/** The sprites named with a number are the faces, and `null` is the back. */
export async function cardsFromSprites(bytes: Uint8Array, encodePng: EncodePng): Promise<Cards> {
  const sprites = readSprites(bytes);
  const faces = numberedSprites(sprites);
  const back = sprites.find(({ name }) => name.toLowerCase() === 'null');
  const pictureOf = async (sprite: Sprite): Promise<Picture> => {
    const bitmap = withSquarePixels(sprite);
    const pixelArt = Math.max(bitmap.width, bitmap.height) <= largestPixelArt;
    return { type: 'image/png', bytes: await encodePng(bitmap), pixelArt };
  };
  const [backPicture, pairs] = await Promise.all([
    back && pictureOf(back),
    Promise.all(
      faces.map(async (sprite) => ({
        first: { name: numberedName(Number(sprite.name)), picture: await pictureOf(sprite) },
      })),
    ),
  ]);
  const { width, height, xdpi, ydpi } = back ?? faces[0];
  const cardSize = { width: (width * 90) / xdpi, height: (height * 90) / ydpi };
  return { cardSize, back: backPicture, pairs };
}

function numberedSprites(sprites: Sprite[]): Sprite[] {
  const byNumber = new Map<number, Sprite>();
  for (const sprite of sprites) {
    // Of two sprites with one name, RISC OS finds the first.
    const number = Number(sprite.name);
    if (/^\d+$/.test(sprite.name) && !byNumber.has(number)) byNumber.set(number, sprite);
  }
  if (byNumber.size < 2) {
    const found = byNumber.size === 0 ? 'no numbered pictures' : 'only one numbered picture';
    throw new CardSetError(
      `It has ${found}, and a game needs two. Name the faces "0", "1", "2" and so on, and the back "null".`,
    );
  }
  if (byNumber.size > mostPairsInSet) {
    throw new CardSetError(
      `It has ${byNumber.size} numbered pictures, and the limit is ${mostPairsInSet}. Split it into smaller sets.`,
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
    throw new CardSetError(
      `Sprite "${sprite.name}" comes to ${width} by ${height} pixels, and the limit is ${longestPictureSide} each way. Make it smaller.`,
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
