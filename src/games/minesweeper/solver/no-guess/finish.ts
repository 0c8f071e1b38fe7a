import { oddsOf } from '../odds/odds';
import type { Sweeper } from './sweeper';

/** Plays on while logic of any kind decides a square, and says whether that was to the end. */
export function finishByLogic(sweeper: Sweeper): boolean {
  for (sweeper.sweep(); sweeper.safeLeft > 0; sweeper.sweep()) {
    const puzzle = sweeper.puzzle();
    const { chances } = oddsOf(puzzle);
    const { safeLeft } = sweeper;
    for (const cell of puzzle.covered) if (chances[cell] % 1 === 0) sweeper.decide(cell);
    // Flagging a mine tells nothing new.
    if (sweeper.safeLeft === safeLeft) return false;
  }
  return true;
}
