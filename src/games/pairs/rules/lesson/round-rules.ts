import type { Rules } from '../../../../kit/rules';
import { matches, type Card } from '../cards';
import { readingTime } from '../reading-time';
import { holdsPair, isClockStopped, isRoundOver, playRound, startRound } from './round';
import type { Round, RoundEvent, RoundMove, RoundState } from './round';

/** What a round takes from its set and from Choices. No move depends on it. */
interface DealtRound extends Round {
  /** The id of each card's pair. */
  pairIds: readonly string[];
  /** Each card's words. A picture has none. */
  texts: readonly string[];
  /** The least time for which two cards stay up, in milliseconds. */
  showFor: number;
}

export interface RoundTypes {
  setUp: DealtRound;
  state: RoundState<DealtRound>;
  input: Card;
  move: RoundMove;
  event: RoundEvent;
}

/** Face-up cards stay readable, so they are held only long enough to show that they were wrong. */
const wrongFaceUp = 700;
const clear: RoundMove = { type: 'clear' };

export const roundRules: Rules<RoundTypes> = {
  start: startRound,
  apply: playRound,

  interpret(state, card) {
    const { picked, removed } = state;
    const { layout, faceUp } = state.setUp;
    const pick: RoundMove = { type: 'pick', card };
    if (removed[card] !== false || (picked.includes(card) && !faceUp)) return [];
    // Nobody has to wait: the next card puts the last two down.
    if (picked.length === 2) return holdsPair(state) && picked.includes(card) ? [] : [clear, pick];
    if (picked.length === 0 || !faceUp) return [pick];
    if (picked[0] === card) return [clear];
    const [held, other] = [layout[picked[0]], layout[card]];
    if (matches(held, other)) return [pick, clear];
    // Another card of the same side is a change of mind, not an answer.
    return held.side !== undefined && held.side === other.side ? [clear, pick] : [pick];
  },

  automatic({ picked, setUp: { faceUp, texts, showFor } }) {
    if (picked.length < 2) return undefined;
    const reading = readingTime(picked.map((card) => texts[card]));
    return { move: clear, after: faceUp ? wrongFaceUp : Math.max(showFor, reading) };
  },

  paused: (state) => (state.clock && !isClockStopped(state) ? [{ type: 'pause' }] : []),

  phase(state) {
    if (isRoundOver(state)) return 'over';
    return state.clock ? 'playing' : 'ready';
  },
};
