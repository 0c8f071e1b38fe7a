import { keepInside, type Point, type Size } from '../geometry';

/** How far left of the pointer a menu opens. */
export const POINTER_INSET = 32;

/** Where a menu wants its left edge, and its first item or else its foot. */
export interface Anchor extends Point {
  foot?: boolean;
  /** Where its right edge goes instead if it does not fit on the right. */
  flipAt?: number;
}

export function placeMenu(anchor: Anchor, size: Size, titleHeight: number, bounds: Size): Point {
  const flipped = (anchor.flipAt ?? -Infinity) - size.width;
  const x = anchor.x + size.width > bounds.width && flipped >= 0 ? flipped : anchor.x;
  const y = anchor.y - (anchor.foot ? size.height : titleHeight);
  return keepInside({ ...size, x, y }, bounds);
}
