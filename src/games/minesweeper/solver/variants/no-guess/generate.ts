import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { anyOf } from '../../../../../lib/chance';
import { allSquares, neighbours, type Square } from '../../../rules/grid';
import type { FieldMove } from '../../../rules/moves';
import type { SetUp } from '../../../rules/set-up';
import { draftOf, type Draft } from './drafts';
import { DeductionSolver } from './deduction-solver';

/** About three seconds. */
const usualWork = 300_000_000;
/** After so many swaps with nothing decided, the squares in doubt are too few to help themselves. */
const mostIdleSwaps = 6;
const triesAtSwap = 60;

/**
 * The moves that lay out a board of Stages or Annoying which logic alone can finish, from a first
 * square that opens an area. It plays a draft, and swaps two squares wherever it is stuck. A swap
 * may spoil what came before, so only a pass that needs none is a proof. It gives nothing if the
 * work runs out.
 */
export function findNoGuessDeal(
  setUp: SetUp,
  first: Square,
  random: RandomGenerator,
  work = usualWork,
): FieldMove[] | undefined {
  const { size } = setUp;
  const spared = [first, ...neighbours(size, first)];
  const free = allSquares(size).filter((square) => !spared.includes(square));
  if (size.mineCount > free.length) return undefined;
  const budget = { work };

  function pass(draft: Draft): 'proved' | 'mended' | 'failed' {
    const solver = new DeductionSolver(setUp, draft, first, budget);
    let [isUntouched, idleSwaps, fewestInDoubt] = [true, 0, Infinity];
    while (budget.work > 0) {
      const { near, far } = solver.playOn();
      if (solver.isFinished) return isUntouched ? 'proved' : 'mended';
      isUntouched = false;
      const inDoubt = [...near, ...far];
      idleSwaps = inDoubt.length < fewestInDoubt ? 0 : idleSwaps + 1;
      fewestInDoubt = Math.min(fewestInDoubt, inDoubt.length);
      // Squares that are walled in can be reached only by moving the wall.
      const around = (): Square[] =>
        inDoubt.flatMap((square) => neighbours(size, square)).filter((n) => !spared.includes(n));
      const stuck = near.length === 0 || idleSwaps >= 2 * mostIdleSwaps ? around() : near;
      const swapped =
        (idleSwaps < mostIdleSwaps ? swap(draft, stuck, inDoubt, random) : undefined) ??
        swap(draft, stuck, free, random);
      if (!swapped) break;
      solver.forget(swapped);
    }
    return 'failed';
  }

  while (budget.work > 0) {
    const draft = draftOf(setUp, spared, random);
    let outcome = draft.isLawful() ? pass(draft) : 'failed';
    while (outcome === 'mended') outcome = pass(draft);
    if (outcome === 'proved') return draft.moves();
    budget.work -= free.length;
  }
  return undefined;
}

/** Every lawful swap is as likely as its reverse, so mines are not driven anywhere. */
function swap(
  draft: Draft,
  these: readonly Square[],
  those: readonly Square[],
  random: RandomGenerator,
): Square[] | undefined {
  const { contents } = draft;
  for (let tries = 0; tries < triesAtSwap && these.length > 0; tries++) {
    const [a, b] = [anyOf(these, random), anyOf(those, random)];
    if (contents[a] === contents[b]) continue;
    [contents[a], contents[b]] = [contents[b], contents[a]];
    if (draft.isLawful()) return [a, b];
    [contents[a], contents[b]] = [contents[b], contents[a]];
  }
  return undefined;
}
