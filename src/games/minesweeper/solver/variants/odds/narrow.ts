import type { Square } from '../../../rules/grid';
import { ImpossibleError } from '../../puzzle';
import { constraintsBySquare, tallyAfter, type Constraint } from './constraints';
import { contents, type Options } from './options';

export interface Ways {
  /** Before each square and after the last, the tallies from which it can be met, as bits. */
  tallies: number[];
  /** For each square, what it holds in any way of meeting the constraint. */
  usable: number[];
}

const highestBit = (bits: number): number => 31 - Math.clz32(bits);

/** How one constraint can be met, reading its squares in this order. */
export function waysToMeet(
  constraint: Constraint,
  squares: readonly Square[],
  options: Options,
): Ways {
  const tallies = [1 << constraint.start];
  for (const square of squares) {
    let reached = 0;
    for (let rest = tallies[tallies.length - 1]; rest; rest ^= 1 << highestBit(rest)) {
      for (const content of contents) {
        if (options[square] & content)
          reached |= 1 << tallyAfter(constraint, highestBit(rest), square, content);
      }
    }
    tallies.push(reached);
  }
  for (let rest = tallies[squares.length]; rest; rest ^= 1 << highestBit(rest))
    if (!constraint.weights[highestBit(rest)]) tallies[squares.length] ^= 1 << highestBit(rest);

  const usable = squares.map(() => 0);
  for (let n = squares.length - 1; n >= 0; n--) {
    let kept = 0;
    for (let rest = tallies[n]; rest; rest ^= 1 << highestBit(rest)) {
      for (const content of contents) {
        const next = tallyAfter(constraint, highestBit(rest), squares[n], content);
        if (!(options[squares[n]] & content && tallies[n + 1] & (1 << next))) continue;
        kept |= 1 << highestBit(rest);
        usable[n] |= content;
      }
    }
    tallies[n] = kept;
  }
  if (tallies[0] === 0) throw new ImpossibleError();
  return { tallies, usable };
}

/** Strikes out each option that a single constraint forbids, until there are no more. */
export function narrow(constraints: readonly Constraint[], options: Options): void {
  const bySquare = constraintsBySquare(constraints);
  // What is added to a set during a loop over it is visited too.
  const waiting = new Set(constraints);
  for (const constraint of waiting) {
    const { squares } = constraint;
    waysToMeet(constraint, squares, options).usable.forEach((usable, n) => {
      if (usable === options[squares[n]]) return;
      options[squares[n]] = usable;
      for (const other of bySquare.get(squares[n]) ?? []) waiting.add(other);
    });
    waiting.delete(constraint);
  }
}
