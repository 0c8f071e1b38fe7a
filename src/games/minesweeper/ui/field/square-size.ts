import type { Size } from '../../../../wimp';
import type { Grid } from '../../rules/grid';

/**
 * The side of a square in whole device pixels: the chosen size, or as much more as fits in the
 * room. The room and the chosen size are in desktop pixels.
 */
export function squarePixels(
  grid: Grid,
  chosen: number,
  room: Size | undefined,
  pixelRatio: number,
): number {
  const fitting = room ? Math.min(room.width / grid.width, room.height / grid.height) : 0;
  return Math.max(Math.round(chosen * pixelRatio), Math.floor(fitting * pixelRatio));
}
