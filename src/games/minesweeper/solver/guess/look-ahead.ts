/** Rates a guess by the chance of surviving both it and the clicks that follow. */
import type { Square } from '../../rules/grid';
import type { Outlook } from './outlook';
import { nextClicksIn, promiseOf, type NextClicks } from './promise';

export interface Prospect {
  /** From 0 to 1: how good the position is likely to be, if the square is safe. */
  promise: number;
  /** The chance that another square is then certainly safe. */
  progress: number;
  /** Its number is known already, so it would tell nothing. */
  isDead: boolean;
}

const mostNextGuessesTried = 4;
/** With more safe squares than this, trying them out changes little. */
const plentySafe = 4;

/** `depth` is how many more clicks are tried out. */
export function prospectOf(now: Outlook, square: Square, depth = 0): Prospect | undefined {
  const sums = { outcomes: 0, weight: 0, promise: 0, progress: 0 };
  now.forEachOutcome(square, (next) => {
    const clicks = nextClicksIn(next);
    sums.outcomes++;
    sums.weight += next.weight;
    sums.promise += next.weight * (depth > 0 ? searched(next, clicks, depth) : promiseOf(clicks));
    if (clicks.safe > 0) sums.progress += next.weight;
  });
  const { outcomes, weight, promise, progress } = sums;
  if (outcomes === 0) return undefined;
  return { promise: promise / weight, progress: progress / weight, isDead: outcomes === 1 };
}

function searched(now: Outlook, clicks: NextClicks, depth: number): number {
  const { safe, safeties } = clicks;
  if (safe > plentySafe || safeties[0] === 1) return promiseOf(clicks);
  let [best, tried] = [0, 0];
  for (const square of candidatesIn(now, safe > 0 ? 1 : 0.85 * safeties[0])) {
    const safety = 1 - now.chanceAt(square);
    if (safety <= best || tried === mostNextGuessesTried || now.known.undecided.budget.work < 0)
      break;
    const prospect = prospectOf(now, square, depth - 1);
    if (!prospect || prospect.isDead) continue;
    best = Math.max(best, safety * prospect.promise);
    tried = safety === 1 ? mostNextGuessesTried : tried + 1;
  }
  return best || promiseOf(clicks);
}

/**
 * The squares that are at least this safe, safest first, and of equals the one with fewest
 * neighbours in doubt. Far from any clue, only that number matters, so one square stands for each.
 */
export function candidatesIn(
  outlook: Outlook,
  leastSafety: number,
  isSpecial: (square: Square) => boolean = () => false,
): Square[] {
  const { undecided, opened } = outlook.known;
  const farSizes = new Set<number>();
  undecided.budget.work -= 4 * undecided.squares.length;
  const candidates = undecided.squares.filter((square) => {
    const safety = 1 - outlook.chanceAt(square);
    if (safety === 0 || safety < leastSafety || opened.includes(square)) return false;
    if (outlook.isSeen(square) || isSpecial(square)) return true;
    const around = undecided.around(square);
    if (around.some((near) => outlook.isSeen(near))) return true;
    return farSizes.size < farSizes.add(around.length).size;
  });
  const crowd = (square: Square): number => undecided.around(square).length;
  const risk = (square: Square): number => Math.round(1e9 * outlook.chanceAt(square));
  return candidates.sort((a, b) => risk(a) - risk(b) || crowd(a) - crowd(b));
}
