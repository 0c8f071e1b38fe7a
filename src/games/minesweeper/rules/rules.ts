import type { Rules } from '../../../kit/rules';
import { applyMove } from './apply';
import { isInput, type GameEvent, type Input, type Move, type SquareMove } from './moves';
import { interpret } from './interpret';
import type { SetUp } from './set-up';
import { isOver, startingState, type State } from './state';

export interface RuleTypes {
  setUp: SetUp;
  state: State;
  input: Input | SquareMove;
  move: Move;
  event: GameEvent;
}

/** Any move stores the clock, so a tick is needed only during a long think. */
const tickGap = 5000;

export const minesweeperRules: Rules<RuleTypes> = {
  start: startingState,
  interpret,

  apply(state, move) {
    const { length } = state.log;
    const events = applyMove(state, move);
    if (state.log.length === length) return { state, store: 'never' };
    return { state, events, store: isInput(move) ? 'later' : undefined };
  },

  phase(state) {
    if (isOver(state)) return 'over';
    // A board that came part-open can be flagged before its clock starts.
    const isFlagging = (): boolean => state.moves.some(({ type }) => type === 'mark');
    return state.progress.phase === 'playing' || isFlagging() ? 'playing' : 'ready';
  },

  automatic: ({ progress }) =>
    progress.phase === 'playing' ? { move: { type: 'tick' }, after: tickGap } : undefined,

  *paused(state) {
    if (state.mouse !== 'idle') yield { type: 'cancel', x: -1, y: -1 };
    if (state.progress.phase === 'playing') yield { type: 'pause' };
  },
};
