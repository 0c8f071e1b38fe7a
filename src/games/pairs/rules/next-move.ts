import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Card } from './cards';
import { differentCards, isFaceDown, nextSeat, showsPair, type Move, type Position } from './game';
import type { View } from './opponents/opponent';
import { opponentFor } from './players';

export function awaitsPerson({ turn, setUp, seat }: Position): boolean {
  return (turn.phase === 'choosing' || turn.phase === 'oneUp') && !setUp.players[seat].tactics;
}

/** What a person's pick of a card means: out of turn, or on the wrong card, nothing. */
export function pickMove(position: Position, card: Card): Move | undefined {
  return awaitsPerson(position) && isFaceDown(position, card) ? { type: 'turn', card } : undefined;
}

/** The move that comes by itself, if any: a computer's card, or the end of an attempt. */
export function automaticMove(position: Position, random: RandomGenerator): Move | undefined {
  const { turn, setUp, seat } = position;
  if (turn.phase === 'over') return undefined;
  if (turn.phase === 'showing') return endOfAttempt(position, random);
  const { tactics } = setUp.players[seat];
  return tactics && { type: 'turn', card: opponentFor(tactics).choose(viewOf(position), random) };
}

function endOfAttempt(position: Position, random: RandomGenerator): Move {
  if (showsPair(position)) return { type: 'take' };
  const seat = nextSeat(position);
  const { tactics } = position.setUp.players[seat];
  const forgotten = tactics ? opponentFor(tactics).forget(position.memories[seat], random) : [];
  return { type: 'turnBack', forgotten };
}

function viewOf(position: Position): View {
  const { turn, setUp, seat, memories } = position;
  return {
    faceDown: setUp.layout.map((_, card) => card).filter((card) => isFaceDown(position, card)),
    memory: memories[seat].filter(({ card }) => isFaceDown(position, card)),
    first:
      turn.phase === 'oneUp' ? { card: turn.first, face: setUp.layout[turn.first] } : undefined,
    firstWasKnown: turn.phase === 'oneUp' && turn.wasKnown,
    dealt: { pairs: setUp.layout.length / 2, different: differentCards(setUp) },
  };
}
