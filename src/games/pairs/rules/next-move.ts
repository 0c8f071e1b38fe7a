import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { anyOf } from '../../../lib/chance';
import { backsOf } from './backs';
import type { Card } from './cards';
import { differentCards, isFaceDown, nextSeat, showsPair, type Move, type State } from './game';
import type { View } from './opponents/opponent';
import { opponentFor } from './players';

function awaitsPerson({ turn, setUp, seat }: State): boolean {
  return (turn.phase === 'choosing' || turn.phase === 'oneUp') && !setUp.players[seat].tactics;
}

/** What a person's pick of a card means: out of turn, or on the wrong card, nothing. */
export function pickMove(state: State, card: Card): Move | undefined {
  return awaitsPerson(state) && isFaceDown(state, card) ? { type: 'turn', card } : undefined;
}

/** The move that comes by itself, if any: a computer's card, or the end of an attempt. */
export function automaticMove(state: State, random: RandomGenerator): Move | undefined {
  const { turn, setUp, seat } = state;
  if (turn.phase === 'over') return undefined;
  if (turn.phase === 'showing') return endOfAttempt(state, random);
  const { tactics } = setUp.players[seat];
  if (!tactics) return undefined;
  const view = viewOf(state);
  const card = opponentFor(tactics).choose(view, random);
  return { type: 'turn', card: mindingBacks(card, state, view, random) };
}

/** Anyone can see that two cards with the same back are no pair, so the computer tries the other. */
function mindingBacks(card: Card, { setUp }: State, view: View, random: RandomGenerator): Card {
  const backs = setUp.cards && backsOf(setUp.layout, setUp.cards);
  if (!backs || !view.first || backs[card] !== backs[view.first.card]) return card;
  const others = view.faceDown.filter((each) => backs[each] !== backs[card]);
  const unknown = others.filter((each) => !view.memory.some((seen) => seen.card === each));
  return anyOf(unknown.length > 0 ? unknown : others, random);
}

function endOfAttempt(state: State, random: RandomGenerator): Move {
  if (showsPair(state)) return { type: 'take' };
  const seat = nextSeat(state);
  const { tactics } = state.setUp.players[seat];
  const forgotten = tactics ? opponentFor(tactics).forget(state.memories[seat], random) : [];
  return { type: 'turnBack', forgotten };
}

function viewOf(state: State): View {
  const { turn, setUp, seat, memories } = state;
  return {
    faceDown: setUp.layout.map((_, card) => card).filter((card) => isFaceDown(state, card)),
    memory: memories[seat].filter(({ card }) => isFaceDown(state, card)),
    first:
      turn.phase === 'oneUp' ? { card: turn.first, face: setUp.layout[turn.first] } : undefined,
    firstWasKnown: turn.phase === 'oneUp' && turn.wasKnown,
    dealt: { pairs: setUp.layout.length / 2, different: differentCards(setUp) },
  };
}
