import type { Note } from './field-view';
import type { Palette } from './palette';
import { drawTile, type Tile } from './square-art';
import { TilePen } from './tile-pen';

/** One square on a canvas of its own, to be copied from. `size` is in whole device pixels. */
export function tilePicture(
  tile: Tile,
  size: number,
  palette: Palette,
  note?: Note,
): HTMLCanvasElement {
  const picture = document.createElement('canvas');
  picture.width = picture.height = size;
  const context = picture.getContext('2d');
  if (context) {
    const pen = new TilePen(context, size, palette);
    drawTile(pen, tile);
    note?.draw(pen);
  }
  return picture;
}
