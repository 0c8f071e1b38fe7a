import type { Recording } from '../../rules/moves';
import type { Guess } from '../review';
import { verdictInSight } from './hints/verdict';
import { oddsInSight } from './odds/odds';
import { Onlooker } from './onlooker';

/** Every move of a game of Stages or Annoying, but the first, that opened a doubtful square. */
export function variantGuessesIn({ setUp, log }: Recording): Guess[] {
  const onlooker = new Onlooker(setUp);
  const guesses: Guess[] = [];
  // What was once proved safe stays so, which spares most moves a count of their own.
  let chances: Float64Array | undefined;
  for (const [place, move] of log.entries()) {
    const opened = onlooker.aimOf(move);
    if (onlooker.hasBegun && opened.some((square) => chances?.[square] !== 0)) {
      const sight = onlooker.sight();
      const odds = oddsInSight(sight);
      ({ chances } = odds);
      const verdict = verdictInSight(sight, opened, undefined, odds);
      if (verdict.type !== 'certain') guesses.push({ place, verdict });
    }
    onlooker.follow(move);
  }
  return guesses;
}
