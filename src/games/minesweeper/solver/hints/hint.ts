import type { Square } from '../../rules/grid';
import { chooseGuess } from '../guess/choose-guess';
import type { BestGuess } from '../guess/reason';
import { oddsOf, type Odds } from '../odds/odds';
import { findPattern, type Pattern } from '../patterns/patterns';
import { puzzleOf, type Position } from '../puzzle';
import type { Deduction, Witness } from './deduction';
import { byGroup, byTotal } from './group-deductions';
import { byPairs, bySingleNumbers } from './simple-deductions';

export type Hint =
  | { type: 'deduction'; deduction: Deduction; pattern?: Pattern }
  /** The deduction shows that `flag` is on a safe square. */
  | { type: 'wrongFlag'; deduction: Deduction; flag: Square }
  | ({ type: 'guess' } & BestGuess)
  /** Nothing certain was found, but the position was too tangled to be sure of that. */
  | { type: 'unknown' };

/**
 * The easiest deduction that has not been acted on. A flag only says that a mine, once proved, need
 * not be pointed out again. `near` settles a tie, so that hints stay where the player is looking.
 */
export function hintFor(position: Position, flags: readonly Square[], near = 0): Hint {
  const odds = oddsOf(puzzleOf(position));
  const { chances } = odds;
  const proved = flags.filter((flag) => chances[flag] === 1);
  const wrong = flags.filter((flag) => chances[flag] === 0);
  const disproof = wrong.length > 0 ? explain(position, odds, proved, wrong, near) : undefined;
  const flag = disproof?.squares.find((square) => wrong.includes(square));
  if (disproof && flag !== undefined) return { type: 'wrongFlag', deduction: disproof, flag };

  const done = new Set(proved);
  const certain = coveredSquares(position).filter(
    (square) => chances[square] % 1 === 0 && !done.has(square),
  );
  const found = explain(position, odds, proved, certain, near);
  if (found) return { type: 'deduction', deduction: found, pattern: findPattern(position, found) };
  const flagged = new Set(flags);
  const guess = odds.isComplete && chooseGuess(position, (square) => flagged.has(square), odds);
  return guess ? { type: 'guess', ...guess } : { type: 'unknown' };
}

export function coveredSquares({ shown }: Position): Square[] {
  return [...shown.keys()].filter((square) => shown[square] < 0);
}

/** The easiest deduction that decides any of the wanted squares, all of which are certain. */
export function explain(
  position: Position,
  { chances }: Odds,
  given: readonly Square[],
  wanted: readonly Square[],
  near: Square,
): Deduction | undefined {
  const { width } = position;
  const distance = (square: Square): number =>
    Math.hypot(
      (square % width) - (near % width),
      Math.floor(square / width) - Math.floor(near / width),
    );
  // A safe square gets the game further than a mine does.
  const byUse = wanted.toSorted((a, b) => chances[a] - chances[b] || distance(a) - distance(b));
  const ranks = new Map(byUse.map((square, rank) => [square, rank]));
  const rankOf = ({ squares }: Deduction): number =>
    Math.min(...squares.map((square) => ranks.get(square) ?? Infinity));
  const best = (found: Deduction[]): Deduction | undefined =>
    found
      .filter((one) => rankOf(one) < Infinity)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .at(0);

  const flagged = witnessesOf(position, new Set(given));
  const singles = bySingleNumbers(flagged);
  // The mines that a single number gives away come before anything that rests on them.
  const plain = singles.filter(({ are }) => are === 'mines');
  const proved = new Set([...given, ...plain.flatMap(({ squares }) => squares)]);
  const witnesses = witnessesOf(position, proved);
  const simple = best(singles) ?? best(bySingleNumbers(witnesses)) ?? best(byPairs(witnesses));
  if (simple || wanted.length === 0) return simple;

  const area = position.shown.length;
  const covered = coveredSquares(position).filter((square) => !proved.has(square));
  const [square] = byUse;
  return (
    byGroup(area, witnesses, byUse) ??
    byTotal({ area, covered, mines: position.mines - proved.size }, witnesses, [...proved], {
      square,
      isMine: chances[square] === 1,
    })
  );
}

function witnessesOf(position: Position, proved: ReadonlySet<Square>): Witness[] {
  return puzzleOf(position)
    .clues.map(({ at, mines, squares }): Witness => {
      const provedMines = squares.filter((square) => proved.has(square));
      const open = squares.filter((square) => !proved.has(square));
      return { at, shows: mines, needs: mines - provedMines.length, squares: open, provedMines };
    })
    .filter(({ squares }) => squares.length > 0);
}
