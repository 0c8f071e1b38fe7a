import type { Square } from '../../rules/grid';
import { oddsOf } from '../odds/odds';
import { puzzleOf, type Position } from '../puzzle';
import type { Deduction } from './deduction';
import { coveredSquares, explain } from './hint';

/** What to make of opening some squares, given what could be seen before. */
export type Verdict =
  | { type: 'certain' | 'unknown' }
  /** `best` is the least chance of a mine that any square had. */
  | { type: 'forced'; chance: number; best: number }
  | { type: 'needless'; chance: number; safe?: Deduction };

/** A chord is as risky as its riskiest square. Given the flags, it also finds why a safe square was safe. */
export function verdictOn(
  position: Position,
  opened: readonly Square[],
  flags?: readonly Square[],
): Verdict {
  const odds = oddsOf(puzzleOf(position));
  const { chances } = odds;
  const chance = Math.max(...opened.map((square) => chances[square]));
  if (chance === 0) return { type: 'certain' };
  const covered = coveredSquares(position);
  const safe = covered.filter((square) => chances[square] === 0);
  if (safe.length > 0) {
    const mines = flags?.filter((flag) => chances[flag] === 1);
    return {
      type: 'needless',
      chance,
      safe: mines && explain(position, odds, mines, safe, opened[0]),
    };
  }
  if (chance === 1) return { type: 'needless', chance };
  if (!odds.isComplete) return { type: 'unknown' };
  return {
    type: 'forced',
    chance,
    best: covered.reduce((best, square) => Math.min(best, chances[square]), 1),
  };
}
