import { neighbours, type Square } from '../../../rules/grid';
import type { Hint } from '../../hints/hint';
import { oddsInSight } from '../odds/odds';
import type { Sight } from '../sight';
import { explainInSight } from './explain';
import { byMemory } from './reason';

/** Its deductions are `Reason`s, and a guess says whether a shield would take the blast. */
export type VariantHint = Hint & { isShielded?: boolean };

/** The easiest thing that has not been acted on. `near` settles a tie. */
export function hintInSight(sight: Sight, flags: readonly Square[], near = 0): VariantHint {
  const { seen, covered } = sight;
  const flagged = new Set(flags);
  const hidden = covered.filter((square) => !['covered', 'mine'].includes(seen[square].type));
  const forgotten = hidden.find((square) => flagged.has(square));
  if (forgotten !== undefined)
    return { type: 'wrongFlag', deduction: byMemory([forgotten]), flag: forgotten };
  if (hidden.length > 0) return { type: 'deduction', deduction: byMemory(hidden) };

  const { chances, isComplete } = oddsInSight(sight);
  const wrong = flags.filter((flag) => chances[flag] === 0);
  const disproof = explainInSight(sight, chances, flags, wrong, near);
  const flag = disproof?.squares.find((square) => wrong.includes(square));
  if (disproof && flag !== undefined) return { type: 'wrongFlag', deduction: disproof, flag };

  const unknown = covered.filter((square) => seen[square].type === 'covered');
  const certain = unknown.filter((square) => chances[square] % 1 === 0 && !flagged.has(square));
  const deduction = explainInSight(sight, chances, flags, certain, near);
  if (deduction) return { type: 'deduction', deduction };
  if (!isComplete) return { type: 'unknown' };

  const least = unknown.reduce((best, square) => Math.min(best, chances[square]), 1);
  // Of squares with equal odds, one with fewer doubtful neighbours is likelier to open an area.
  const crowd = (square: Square): number =>
    neighbours(sight, square).filter((one) => chances[one] % 1 !== 0).length || 9;
  const [square] = unknown
    .filter((one) => chances[one] < least + 1e-9)
    .sort((a, b) => Number(flagged.has(a)) - Number(flagged.has(b)) || crowd(a) - crowd(b));
  const isShielded = sight.shields > 0;
  return { type: 'guess', why: 'safest', square, chance: chances[square], least, isShielded };
}
