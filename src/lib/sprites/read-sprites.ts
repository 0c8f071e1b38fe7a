import { FileError } from '../file-error';
import { t } from '../words';
import { readLayout, type SpriteLayout } from './layout';
import { decodePixels } from './pixels';
import { listSprites } from './sprite-file';

export { looksLikeSpriteFile } from './sprite-file';

const mostPixelsInFile = 250_000_000;

export interface Sprite {
  /** As stored. RISC OS ignores its case. */
  name: string;
  /** In the sprite's own pixels, which are not square when the two resolutions differ. */
  width: number;
  height: number;
  xdpi: number;
  ydpi: number;
  /** RGBA, not premultiplied, row by row from the top. A fully transparent pixel is all zeros. */
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** Every sprite of a RISC OS sprite file, in file order. Bad input throws a FileError. */
export function readSprites(bytes: Uint8Array): Sprite[] {
  const layouts = listSprites(bytes).map(readLayout);
  checkTotalSize(layouts);
  return layouts.map(decodeSprite);
}

export function checkTotalSize(layouts: SpriteLayout[]): void {
  const pixels = layouts.reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels > mostPixelsInFile) {
    throw new FileError(
      t("The file's sprites come to more than the limit of {limit} megapixels.", {
        limit: mostPixelsInFile / 1e6,
      }),
    );
  }
}

export function decodeSprite(layout: SpriteLayout): Sprite {
  const { name, width, height, mode } = layout;
  return { name, width, height, xdpi: mode.xdpi, ydpi: mode.ydpi, pixels: decodePixels(layout) };
}
