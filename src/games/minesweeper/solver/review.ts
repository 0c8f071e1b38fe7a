import { playFrom, redo, type Recording } from '../rules/play';
import { chordSquares, canOpen } from '../rules/field';
import { verdictOn, type Verdict } from './hints/verdict';
import { oddsOf } from './odds/odds';
import { positionOf } from './position-of';
import { puzzleOf } from './puzzle';

export interface Guess {
  /** Its place in the log. */
  entry: number;
  verdict: Verdict;
}

/** Every move of a Classic game, but the first, that opened a square which was not certainly safe. */
export function guessesIn({ setUp, log }: Recording): Guess[] {
  const play = playFrom({ setUp, log: [] });
  const { game } = play;
  const guesses: Guess[] = [];
  // What was once proved safe stays so, which spares most moves a count of their own.
  let chances: Float64Array | undefined;
  for (const [entry, step] of log.entries()) {
    if (step.type === 'takeBack') chances = undefined;
    const opened =
      step.type === 'chord'
        ? chordSquares(game.field, step.square)
        : step.type === 'open' && canOpen(game.field, step.square)
          ? [step.square]
          : [];
    const isDoubtful = (): boolean => opened.some((square) => chances?.[square] !== 0);
    if (isDoubtful() && game.field.covers.includes('open')) {
      const position = positionOf(game);
      ({ chances } = oddsOf(puzzleOf(position)));
      if (isDoubtful()) guesses.push({ entry, verdict: verdictOn(position, opened) });
    }
    redo(play, step);
  }
  return guesses;
}
