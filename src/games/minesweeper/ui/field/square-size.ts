import type { Size } from '../../../../wimp';
import type { Grid } from '../../rules/grid';

/** Squares give up this much of their size rather than leave a last column off the screen. */
const mostShrinking = 0.15;

/**
 * The side of a square in whole device pixels: the chosen size, or as much more as fits in a room
 * that is to be filled. The room and the chosen size are in desktop pixels.
 */
export function squarePixels(
  grid: Grid,
  chosen: number,
  room: Size & { fill: boolean },
  pixelRatio: number,
): number {
  const across = room.width / grid.width;
  const fitting = room.fill ? Math.min(across, room.height / grid.height) : 0;
  const nearlyFits = across < chosen && across >= (1 - mostShrinking) * chosen;
  const least = nearlyFits ? Math.floor(across * pixelRatio) : Math.round(chosen * pixelRatio);
  return Math.max(least, Math.floor(fitting * pixelRatio));
}
