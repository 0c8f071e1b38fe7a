import type { Face } from './cards';

/** Which of the two plain backs a card has. */
export type Back = 0 | 1;

/**
 * Each card's back, where the backs differ: the set has none of its own, and every match is between
 * a card of each side. Otherwise a back would single out a few cards, or mislead.
 */
export function backsOf(layout: readonly Face[], cards: { back?: unknown }): Back[] | undefined {
  const sides = layout.map((face) => (face.countsAs ?? face).side);
  return !cards.back && sides.every((side) => side !== undefined) ? sides : undefined;
}
