import type { GameTypes, Recording, Rules } from './rules';

/** The state to which a recording leads. */
export function replay<T extends GameTypes>(rules: Rules<T>, recording: Recording<T>): T['state'] {
  return recording.moves.reduce(
    (state: T['state'], move) => rules.apply(state, move).state,
    rules.start(recording.setUp),
  );
}
