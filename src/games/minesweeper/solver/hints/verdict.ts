import { cornerOf, type Square } from '../../rules/grid';
import { chooseGuess } from '../guess/choose-guess';
import type { BestGuess } from '../guess/reason';
import { oddsOf } from '../odds/odds';
import { puzzleOf, type Position } from '../puzzle';
import type { Deduction } from './deduction';
import { coveredSquares, explain } from './hint';

export interface Forced {
  type: 'forced';
  chance: number;
  /** The least chance of a mine that any square had. */
  best: number;
  advice?: BestGuess;
  /** The guess was as good as the advice. */
  isAdvised?: boolean;
}

/** What to make of opening some squares, given what could be seen before. */
export type Verdict =
  | { type: 'certain' | 'unknown' }
  | Forced
  /** `mine` is why the square had to be one. If it did not, `safe` is a safe square close by. */
  | { type: 'needless'; chance: number; mine?: Deduction; safe?: Deduction };

/** A safe square further off than this has nothing to do with the one that was opened. */
const closeBy = 3;

/** A chord is as risky as its riskiest square. Given the flags, it also finds the reasons. */
export function verdictOn(
  position: Position,
  opened: readonly Square[],
  flags?: readonly Square[],
): Verdict {
  const odds = oddsOf(puzzleOf(position));
  const { chances } = odds;
  const chance = Math.max(...opened.map((square) => chances[square]));
  if (chance === 0) return { type: 'certain' };
  const square = opened.find((one) => chances[one] === chance) ?? opened[0];
  const covered = coveredSquares(position);
  const safe = covered.filter((square) => chances[square] === 0);
  if (safe.length > 0 || chance === 1) {
    if (!flags) return { type: 'needless', chance };
    const mines = flags.filter((flag) => chances[flag] === 1);
    const why = (wanted: Square[]): Deduction | undefined =>
      explain(position, odds, mines, wanted, square);
    if (chance === 1) return { type: 'needless', chance, mine: why([square]) };
    const { x, y } = cornerOf(position, square);
    const close = safe.filter((one) => {
      const corner = cornerOf(position, one);
      return Math.max(Math.abs(corner.x - x), Math.abs(corner.y - y)) <= closeBy;
    });
    return { type: 'needless', chance, safe: why(close) };
  }
  if (!odds.isComplete) return { type: 'unknown' };
  const best = covered.reduce((least, square) => Math.min(least, chances[square]), 1);
  if (!flags) return { type: 'forced', chance, best };
  // It is the hint's own choice, unless the square that was opened is as good as that.
  const hinted = chooseGuess(position, (one) => flags.includes(one), odds);
  const favoured =
    hinted?.square === square ? hinted : chooseGuess(position, (one) => one !== square, odds);
  const advice = favoured?.square === square ? favoured : hinted;
  return { type: 'forced', chance, best, advice, isAdvised: advice?.square === square };
}
