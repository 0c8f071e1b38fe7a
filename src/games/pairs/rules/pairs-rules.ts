import type { Rules } from '../../../kit/rules';
import type { Card } from './cards';
import { play, startingState, textsUp } from './game';
import type { GameEvent, Move, State, SetUp } from './game';
import { automaticMove, pickMove } from './next-move';
import { readingTime } from './reading-time';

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
/** Text that can be read in this time needs no longer than a picture does. */
const usualLook = 1000;

export const pairsRules: Rules<RuleTypes> = {
  start: startingState,
  apply: play,

  interpret(state, card) {
    const move = pickMove(state, card);
    return move ? [move] : [];
  },

  automatic(state, random) {
    const move = automaticMove(state, random);
    return move && { move, after: delayIn(state) + timeToRead(state) };
  },

  phase({ turn, attempts }) {
    if (turn.phase === 'over') return 'over';
    return turn.phase === 'choosing' && attempts === 0 ? 'ready' : 'playing';
  },
};

function timeToRead(state: State): number {
  return Math.max(0, readingTime(textsUp(state)) - usualLook);
}

function delayIn({ turn, setUp }: State): number {
  if (turn.phase === 'showing') return setUp.showFor;
  if (turn.phase === 'choosing') return thinkingTime;
  // Whoever needs longer for two cards needs longer for the computer's first.
  return Math.max(thinkingTime, Math.min(setUp.showFor / 2, longestLook));
}
