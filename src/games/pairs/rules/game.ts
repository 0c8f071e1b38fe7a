import type { BoardSize } from './board-size';
import { kindOf, matches, type Card, type Face } from './cards';
import type { Memory } from './opponents/opponent';
import type { Player, Seat } from './players';

export interface Setup extends BoardSize {
  layout: readonly Face[];
  /** One or two, in order of play. */
  players: readonly Player[];
  cardSet: { id: string; revision: string };
  /** How long two turned cards stay up, in milliseconds. */
  showFor: number;
  useSounds: boolean;
}

export type Move =
  | { type: 'turn'; card: Card }
  | { type: 'take' }
  /** `forgotten` is what slipped the mind of the player to whom play passed. */
  | { type: 'turnBack'; forgotten: readonly Card[] };

/** `at` is milliseconds of play since the deal. */
export type TimedMove = Move & { at: number };

/** Everything else about a game follows from this, the outcomes of chance included. */
export interface Game {
  setup: Setup;
  moves: readonly TimedMove[];
}

export type Turn =
  | { phase: 'choosing' }
  | { phase: 'oneUp'; first: Card; wasKnown: boolean }
  | { phase: 'showing'; first: Card; second: Card }
  | { phase: 'over' };

export interface Position {
  setup: Setup;
  turn: Turn;
  seat: Seat;
  removed: readonly boolean[];
  /** By all the players together. */
  attempts: number;
  /** By seat, as are the memories. A person's memory is all that was shown. */
  scores: readonly number[];
  memories: readonly Memory[];
}

export type Happening =
  | { type: 'turned'; seat: Seat; card: Card }
  | { type: 'found' | 'missed'; seat: Seat; cards: readonly [Card, Card] };

export interface Step {
  position: Position;
  happened: Happening;
}

export function startingPosition(setup: Setup): Position {
  return {
    setup,
    turn: { phase: 'choosing' },
    seat: 0,
    removed: setup.layout.map(() => false),
    attempts: 0,
    scores: setup.players.map(() => 0),
    memories: setup.players.map(() => []),
  };
}

export function differentCards({ layout }: Setup): number {
  return new Set(layout.map(kindOf)).size;
}

export function positionOf({ setup, moves }: Game): Position {
  return moves.reduce((position, move) => play(position, move).position, startingPosition(setup));
}

export function isFaceUp({ turn }: Position, card: Card): boolean {
  return ('first' in turn && turn.first === card) || ('second' in turn && turn.second === card);
}

export function latestCardUp({ turn }: Position): Card | undefined {
  return 'second' in turn ? turn.second : 'first' in turn ? turn.first : undefined;
}

export function isFaceDown(position: Position, card: Card): boolean {
  return position.removed[card] === false && !isFaceUp(position, card);
}

export function showsPair({ turn, setup: { layout } }: Position): boolean {
  return turn.phase === 'showing' && matches(layout[turn.first], layout[turn.second]);
}

export function nextSeat({ seat, setup }: Position): Seat {
  return (seat + 1) % setup.players.length;
}

/** Whoever has most pairs: two seats for a draw. */
export function leaders({ scores }: Position): Seat[] {
  const most = Math.max(...scores);
  return [...scores.keys()].filter((seat) => scores[seat] === most);
}

/** Throws on a move that the rules do not allow. */
export function play(position: Position, move: Move): Step {
  const { turn } = position;
  if (move.type === 'turn') {
    if (turn.phase !== 'showing' && isFaceDown(position, move.card)) {
      return turnUp(position, move.card);
    }
  } else if (turn.phase === 'showing' && showsPair(position) === (move.type === 'take')) {
    const cards = [turn.first, turn.second] as const;
    return move.type === 'take' ? take(position, cards) : turnBack(position, cards, move.forgotten);
  }
  throw new RangeError(`${JSON.stringify(move)} is not allowed in ${JSON.stringify(turn)}.`);
}

function turnUp(position: Position, card: Card): Step {
  const { turn, seat, setup, memories } = position;
  const sighting = { card, face: setup.layout[card] };
  return {
    position: {
      ...position,
      turn:
        turn.phase === 'oneUp'
          ? { phase: 'showing', first: turn.first, second: card }
          : {
              phase: 'oneUp',
              first: card,
              wasKnown: memories[seat].some((seen) => seen.card === card),
            },
      memories: memories.map((memory) => [...without(memory, [card]), sighting]),
    },
    happened: { type: 'turned', seat, card },
  };
}

function take(position: Position, cards: readonly [Card, Card]): Step {
  const { seat, scores, memories } = position;
  const removed = position.removed.with(cards[0], true).with(cards[1], true);
  return {
    position: {
      ...position,
      turn: { phase: removed.includes(false) ? 'choosing' : 'over' },
      removed,
      attempts: position.attempts + 1,
      scores: scores.with(seat, scores[seat] + 1),
      memories: memories.map((memory) => without(memory, cards)),
    },
    happened: { type: 'found', seat, cards },
  };
}

function turnBack(
  position: Position,
  cards: readonly [Card, Card],
  forgotten: readonly Card[],
): Step {
  const { memories } = position;
  const seat = nextSeat(position);
  return {
    position: {
      ...position,
      turn: { phase: 'choosing' },
      seat,
      attempts: position.attempts + 1,
      memories: memories.with(seat, without(memories[seat], forgotten)),
    },
    happened: { type: 'missed', seat: position.seat, cards },
  };
}

function without(memory: Memory, cards: readonly Card[]): Memory {
  return memory.filter(({ card }) => !cards.includes(card));
}
