import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { GameEvent, FieldMove, PopUp, SquareMove } from './moves';
import type { Field } from './field';
import type { Square } from './grid';
import type { Look } from './look';

/** The part of a game's state that a variant works on. */
export interface FieldInPlay {
  readonly field: Field;
  readonly moves: readonly FieldMove[];
}

/**
 * What a kind of game adds to the classic one, which adds nothing. It holds its own state. Those
 * parts that take chance only propose moves, so that a stored game replays without a generator.
 */
export interface Variant {
  /** The moves that lay out the field, in place of mines alone. */
  deal?(state: FieldInPlay, first: Square, random: RandomGenerator): FieldMove[];
  /** A move to take in place of a player's move. */
  before?(state: FieldInPlay, move: SquareMove, random: RandomGenerator): FieldMove | undefined;
  /** The moves that follow from a move that opened these squares, and did not end the game. */
  after?(state: FieldInPlay, opened: readonly Square[], random: RandomGenerator): FieldMove[];

  /** Takes a move that the classic game does not know. */
  take?(state: FieldInPlay, move: FieldMove): GameEvent[];
  /** Sees squares as they are opened. A mine that it leaves open loses the game. */
  opened?(state: FieldInPlay, squares: readonly Square[]): GameEvent[];
  chordSquares?(state: FieldInPlay, square: Square): Square[];
  /** The look of a square that is open and safe. */
  look?(state: FieldInPlay, square: Square): Look;

  /** While there is one, the player can make no move. */
  readonly popUp?: PopUp;
  /** How many the player holds. */
  readonly shields?: number;
  /** Each jump that the board has made, in pixels to the right. */
  readonly jumps?: readonly number[];
  /** The taunts that have been used since all were last used up. */
  readonly tauntsSeen?: readonly number[];
  /** Set if the game is too unlike others to be compared with them. */
  readonly isAltered?: boolean;
}
