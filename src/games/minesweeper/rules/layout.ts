import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { allSquares, neighbours, type Square } from './grid';
import type { FieldSize } from './levels';

/** The squares to keep free of mines. A field too full for an opening still spares the click. */
export function safeStart(size: FieldSize, first: Square, openingStart: boolean): Square[] {
  const area = [first, ...neighbours(size, first)];
  return openingStart && size.mineCount + area.length <= size.width * size.height ? area : [first];
}

/**
 * Chooses the mines, in row order. A partial Fisher-Yates shuffle makes every layout that avoids
 * the safe squares equally likely, and ends however dense the field is.
 */
export function placeMines(
  size: FieldSize,
  safe: readonly Square[],
  random: RandomGenerator,
): Square[] {
  const free = allSquares(size);
  for (const square of safe.toSorted((a, b) => b - a)) free.splice(square, 1);
  if (size.mineCount > free.length) {
    throw new RangeError(`This field has room for ${free.length} mines, not ${size.mineCount}.`);
  }
  for (let placed = 0; placed < size.mineCount; placed++) {
    const pick = uniformInt(random, placed, free.length - 1);
    [free[placed], free[pick]] = [free[pick], free[placed]];
  }
  return free.slice(0, size.mineCount).sort((a, b) => a - b);
}
