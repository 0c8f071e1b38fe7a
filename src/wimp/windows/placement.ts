import { clamp, keepInside, overlap, type Box, type Point, type Size } from '../geometry';

const GAP = 12;
/** How much of a title bar stays on the screen. */
const GRIP = 48;

export function centredOn(point: Point, size: Size, bounds: Size): Point {
  return keepInside({ ...size, x: point.x - size.width / 2, y: point.y - size.height / 2 }, bounds);
}

export function centred(size: Size, bounds: Size): Point {
  return centredOn({ x: bounds.width / 2, y: bounds.height / 2 }, size, bounds);
}

/** The middle of the screen, or beside another window if that hides less. */
export function clearOf(others: Box[], size: Size, bounds: Size): Point {
  const middle = centred(size, bounds);
  const beside = others.flatMap((other) => [
    { x: other.x + other.width + GAP, y: middle.y },
    { x: other.x - size.width - GAP, y: middle.y },
    { x: middle.x, y: other.y + other.height + GAP },
    { x: middle.x, y: other.y - size.height - GAP },
  ]);
  const hidden = (place: Point): number =>
    others.reduce((area, other) => area + overlap(other, { ...place, ...size }), 0);
  return beside
    .map((place) => keepInside({ ...place, ...size }, bounds))
    .reduce((best, place) => (hidden(place) < hidden(best) ? place : best), middle);
}

/** A window may hang off the sides and the foot, but some of its title bar always shows. */
export function keepTitleInReach(box: Box, bounds: Size, toolPitch: number): Point {
  return {
    x: clamp(
      box.x,
      Math.min(0, 2 * toolPitch + GRIP - box.width),
      bounds.width - Math.min(box.width, 2 * toolPitch + GRIP),
    ),
    y: clamp(box.y, 0, bounds.height - toolPitch - 1),
  };
}
