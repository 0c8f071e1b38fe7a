import type { Recording } from '../../rules/moves';
import type { Guess } from '../review';
import { verdictInSight } from './hints/verdict';
import { oddsInSight } from './odds/odds';
import { VisibleClues } from './visible-clues';

/** Every move of a game of Stages or Annoying, but the first, that opened a doubtful square. */
export function variantGuessesIn({ setUp, log }: Recording): Guess[] {
  const visibleClues = new VisibleClues(setUp);
  const guesses: Guess[] = [];
  // What was once proved safe stays so, which spares most moves a count of their own.
  let chances: Float64Array | undefined;
  for (const [place, move] of log.entries()) {
    const opened = visibleClues.aimOf(move);
    if (visibleClues.hasBegun && opened.some((square) => chances?.[square] !== 0)) {
      const sight = visibleClues.sight();
      const odds = oddsInSight(sight);
      ({ chances } = odds);
      const verdict = verdictInSight(sight, opened, undefined, odds);
      if (verdict.type !== 'certain') guesses.push({ place, verdict });
    }
    visibleClues.follow(move);
  }
  return guesses;
}
