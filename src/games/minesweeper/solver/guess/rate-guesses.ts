/** Chooses a guess where there are too many layouts to search them all. */
import type { Square } from '../../rules/grid';
import { allowanceFor, type Threat } from './fifty-fifties';
import { candidatesIn, prospectOf, type Prospect } from './look-ahead';
import type { Outlook } from './outlook';
import type { Choice, Reason, Shunning } from './reason';

interface Rated extends Prospect {
  square: Square;
  /** The chance of surviving it, allowing for 50/50s. */
  survival: number;
}

/** Ratings that differ by less than this share are as good as each other. */
const asGood = 0.002;
/** The best few that are rated within this share of the best are looked at one click deeper. */
const [mostDeepened, closeEnough] = [3, 0.02];

const ratingOf = ({ survival, promise }: Rated): number => survival * promise;
const byRating = (a: Rated, b: Rated): number => Math.round(1e9 * (ratingOf(b) - ratingOf(a)));

export function bestRated(
  now: Outlook,
  safest: Square,
  threats: Threat[],
  isShunned: Shunning,
): Choice | undefined {
  const { budget } = now.known.undecided;
  // Far squares stand for one another, unless a threat or the player tells them apart.
  const isSpecial = (square: Square): boolean =>
    isShunned(square) !== isShunned(safest) ||
    threats.some(({ squares }) => squares.includes(square));
  const candidates = candidatesIn(now, 0.6 * (1 - now.chanceAt(safest)), isSpecial)
    .map((square) => ({
      square,
      survival:
        (1 - now.chanceAt(square)) *
        allowanceFor(square, now, threats) *
        (isShunned(square) ? 1 - asGood : 1),
    }))
    .sort((a, b) => Math.round(1e9 * (b.survival - a.survival)));

  const rated: Rated[] = [];
  let bar = 0;
  for (const { square, survival } of candidates) {
    if (survival <= bar || (budget.work < 0 && rated.length > 0)) break;
    const prospect = prospectOf(now, square);
    if (!prospect || prospect.isDead) continue;
    rated.push({ square, survival, ...prospect });
    bar = Math.max(bar, survival * prospect.promise * (1 - closeEnough));
  }
  if (rated.length === 0) return undefined;
  const best = deepened(now, rated.sort(byRating), bar);
  return { square: best.square, ...reasonFor(best, rated, now, safest) };
}

/** The best, one click deeper. If the work runs out, the first rating stands. */
function deepened(now: Outlook, rated: Rated[], bar: number): Rated {
  // Squares that are rated just alike are mirror images, and one stands for all.
  const close = rated
    .filter((one, n) => ratingOf(one) >= bar && (n === 0 || byRating(one, rated[n - 1]) !== 0))
    .slice(0, mostDeepened);
  if (close.length < 2) return rated[0];
  const deeper = close.map((one) => ({ ...one, ...prospectOf(now, one.square, 1) }));
  return now.known.undecided.budget.work < 0 ? rated[0] : deeper.sort(byRating)[0];
}

function reasonFor(best: Rated, rated: Rated[], now: Outlook, safest: Square): Reason {
  const extraRisk = (square: Square): number => now.chanceAt(square) - now.chanceAt(safest);
  if (extraRisk(best.square) < 1e-9) return { why: 'safest' };
  if (extraRisk(best.square) < asGood) return { why: 'nearlySafest' };
  const plain = rated.find(({ square }) => extraRisk(square) < 1e-9);
  if (!plain) {
    if (prospectOf(now, safest)?.isDead) return { why: 'safestIsDead' };
    return { why: best.survival > 1 - now.chanceAt(safest) ? 'avoidsFiftyFifty' : 'saferNext' };
  }
  if (best.survival > plain.survival) return { why: 'avoidsFiftyFifty' };
  return best.progress > plain.progress
    ? { why: 'progress', progress: best.progress }
    : { why: 'saferNext' };
}
