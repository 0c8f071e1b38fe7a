import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { someOf } from '../../../lib/chance';
import { allSquares, neighbours, type Square } from './grid';
import type { FieldSize } from './levels';

/** The squares to keep free of mines. A field too full for an opening still spares the click. */
export function safeStart(size: FieldSize, first: Square, openingStart: boolean): Square[] {
  const area = [first, ...neighbours(size, first)];
  return openingStart && size.mineCount + area.length <= size.width * size.height ? area : [first];
}

/** Chooses the mines, in row order. Every layout that avoids the safe squares is equally likely. */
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
  return someOf(free, size.mineCount, random).sort((a, b) => a - b);
}
