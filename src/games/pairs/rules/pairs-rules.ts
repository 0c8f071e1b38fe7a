import type { Rules } from '../../../kit/rules';
import type { Card } from './cards';
import { play, startingPosition } from './game';
import type { GameEvent, Move, Position, SetUp } from './game';
import { automaticMove, pickMove } from './next-move';

export interface RuleTypes {
  setUp: SetUp;
  state: Position;
  /** The card that a person picks. */
  input: Card;
  move: Move;
  event: GameEvent;
}

/** The pause before each of the computer's cards, in milliseconds. */
const thinkingTime = 700;
const longestLook = 3000;

export const pairsRules: Rules<RuleTypes> = {
  start: startingPosition,
  apply: play,

  interpret(position, card) {
    const move = pickMove(position, card);
    return move ? [move] : [];
  },

  automatic(position, random) {
    const move = automaticMove(position, random);
    return move && { move, after: delayIn(position) };
  },

  phase({ turn, attempts }) {
    if (turn.phase === 'over') return 'over';
    return turn.phase === 'choosing' && attempts === 0 ? 'ready' : 'playing';
  },
};

function delayIn({ turn, setUp }: Position): number {
  if (turn.phase === 'showing') return setUp.showFor;
  if (turn.phase === 'choosing') return thinkingTime;
  // On a board that scrolls, this is the only look that the computer's first card gets.
  return Math.max(thinkingTime, Math.min(setUp.showFor / 2, longestLook));
}
