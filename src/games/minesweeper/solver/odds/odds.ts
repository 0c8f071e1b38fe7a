import type { Puzzle } from '../puzzle';
import { countLayouts, writeOdds, type Counted } from './count-layouts';
import { regionsOf } from './regions';
import { shareMines } from './share-mines';

export interface Odds {
  /** For each square, its chance of a mine: 0 if it is open, and NaN if that is not known. */
  chances: Float64Array;
  /** If not, the work ran past its bound, and only some certain squares are known. */
  isComplete: boolean;
}

/** A second or two, and a few hundred megabytes at the very worst. */
const usualWork = 20_000_000;

/**
 * Exact odds, with every layout that fits equally likely. For a puzzle with no total of mines, only
 * the certain squares are given. Throws an `ImpossibleError` if no layout fits.
 */
export function oddsOf(puzzle: Puzzle, work = usualWork): Odds {
  const { odds: chances, minesFound, regions, unseen } = regionsOf(puzzle);
  // Weighing each mine by roughly its odds keeps the counts that matter near one another.
  const density = (puzzle.mines ?? 0) / puzzle.covered.length || 0.5;
  const tilt = Math.min(Math.max(density / (1 - density), 0.05), 20);
  const budget = { work };
  const counted: Counted[] = [];
  for (const region of regions.sort((a, b) => a.length - b.length)) {
    const count = countLayouts(region, tilt, budget);
    if (count) counted.push(count);
  }

  const isComplete = counted.length === regions.length;
  if (isComplete && puzzle.mines !== undefined) {
    const { worths, unseenOdds } = shareMines(
      counted,
      unseen.length,
      puzzle.mines - minesFound,
      tilt,
    );
    counted.forEach((region, n) => writeOdds(region, worths[n], tilt, chances));
    for (const square of unseen) chances[square] = unseenOdds;
  } else {
    for (const region of counted)
      writeOdds(
        region,
        region.weights.map(() => 1),
        tilt,
        chances,
      );
    for (const square of puzzle.covered) if (chances[square] % 1 !== 0) chances[square] = NaN;
  }
  return { chances, isComplete };
}
