import { showsPair, type State } from '../../rules/game';
import type { Seat } from '../../rules/players';
import type { Mood } from '../characters/faces';

/** It goes only by the cards that are up, so a face gives nothing away. */
export function moodOf(state: State, seat: Seat): Mood {
  const isComputer = state.setUp.players[seat].tactics !== undefined;
  if (state.turn.phase === 'over') return 'calm';
  if (seat !== state.seat) return isComputer && showsPair(state) ? 'sorry' : 'calm';
  if (state.turn.phase === 'showing') return showsPair(state) ? 'pleased' : 'sorry';
  return isComputer ? 'thinking' : 'calm';
}
