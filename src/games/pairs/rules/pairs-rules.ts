import type { Rules } from '../../../kit/rules';
import type { Card } from './cards';
import { play, startingState } from './game';
import type { GameEvent, Move, State, SetUp } from './game';
import { automaticMove, pickMove } from './next-move';

export interface RuleTypes {
  setUp: SetUp;
  state: State;
  /** The card that a person picks. */
  input: Card;
  move: Move;
  event: GameEvent;
}

/** The pause before each of the computer's cards, in milliseconds. */
const thinkingTime = 700;
const longestLook = 3000;

export const pairsRules: Rules<RuleTypes> = {
  start: startingState,
  apply: play,

  interpret(state, card) {
    const move = pickMove(state, card);
    return move ? [move] : [];
  },

  automatic(state, random) {
    const move = automaticMove(state, random);
    return move && { move, after: delayIn(state) };
  },

  phase({ turn, attempts }) {
    if (turn.phase === 'over') return 'over';
    return turn.phase === 'choosing' && attempts === 0 ? 'ready' : 'playing';
  },
};

function delayIn({ turn, setUp }: State): number {
  if (turn.phase === 'showing') return setUp.showFor;
  if (turn.phase === 'choosing') return thinkingTime;
  // Whoever needs longer for two cards needs longer for the computer's first.
  return Math.max(thinkingTime, Math.min(setUp.showFor / 2, longestLook));
}
