import type { Square } from '../../../rules/grid';
import { constraintsBySquare, type Constraint } from './constraints';

/** Constraints that share no square with any others. */
export interface Region {
  /** In order of counting. */
  squares: Square[];
  constraints: Constraint[];
}

/** Counting is cheapest with few constraints half read, so the nearest to its end always goes next. */
export function regionsOf(constraints: readonly Constraint[]): Region[] {
  const bySquare = constraintsBySquare(constraints);
  const reached = new Set<Constraint>();
  const regions: Region[] = [];
  for (const first of constraints) {
    if (reached.has(first)) continue;
    const region: Region = { squares: [], constraints: [] };
    const unread = new Map([[first, first.squares.length]]);
    while (unread.size > 0) {
      let [next, least] = [first, Infinity];
      for (const [constraint, count] of unread)
        if (count < least) [next, least] = [constraint, count];
      for (const square of next.squares) {
        const readers = bySquare.get(square);
        if (!readers) continue;
        bySquare.delete(square);
        region.squares.push(square);
        for (const reader of readers)
          unread.set(reader, (unread.get(reader) ?? reader.squares.length) - 1);
      }
      unread.delete(next);
      reached.add(next);
      region.constraints.push(next);
    }
    regions.push(region);
  }
  return regions;
}
