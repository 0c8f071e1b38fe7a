import { applyMove, stateOf } from '../rules/apply';
import { canOpen, chordSquares } from '../rules/field';
import type { Recording } from '../rules/moves';
import { verdictOn, type Verdict } from './hints/verdict';
import { oddsOf } from './odds/odds';
import { flagsOf, positionOf } from './position-of';
import { puzzleOf } from './puzzle';

export interface Guess {
  /** Its place in the log. */
  place: number;
  verdict: Verdict;
}

/**
 * Every move of a Classic game, but the first, that opened a square which was not certainly safe.
 * `isAdvising` also finds the best guess wherever one was forced.
 */
export function guessesIn({ setUp, log }: Recording, isAdvising = false): Guess[] {
  const state = stateOf({ setUp, log: [] });
  const guesses: Guess[] = [];
  // What was once proved safe stays so, which spares most moves a count of their own.
  let chances: Float64Array | undefined;
  for (const [place, move] of log.entries()) {
    if (move.type === 'takeBack') chances = undefined;
    const opened =
      move.type === 'chord'
        ? chordSquares(state.field, move.square)
        : move.type === 'open' && canOpen(state.field, move.square)
          ? [move.square]
          : [];
    const isDoubtful = (): boolean => opened.some((square) => chances?.[square] !== 0);
    if (isDoubtful() && state.field.covers.includes('open')) {
      const position = positionOf(state);
      ({ chances } = oddsOf(puzzleOf(position)));
      if (isDoubtful()) {
        const verdict = verdictOn(position, opened);
        const isExplained = isAdvising && verdict.type === 'forced';
        guesses.push({
          place,
          verdict: isExplained ? verdictOn(position, opened, flagsOf(state)) : verdict,
        });
      }
    }
    applyMove(state, move);
  }
  return guesses;
}
