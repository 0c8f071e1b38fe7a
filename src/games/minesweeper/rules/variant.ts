import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Game, Happening, Step, SquareMove } from './game';
import type { Square } from './grid';
import type { Look } from './look';

export const kinds = ['classic', 'annoying', 'stages'] as const;
export type Kind = (typeof kinds)[number];

/**
 * What a kind of game adds to the classic one, which adds nothing. It holds its own state. Those
 * parts that take chance only propose steps, so that a stored game replays without a generator.
 */
export interface Variant {
  /** The steps that lay out the field, in place of mines alone. */
  deal?(game: Game, first: Square, random: RandomGenerator): Step[];
  /** A step to take in place of a player's move. */
  before?(game: Game, move: SquareMove, random: RandomGenerator): Step | undefined;
  /** The steps that follow from a move that opened these squares, and did not end the game. */
  after?(game: Game, opened: readonly Square[], random: RandomGenerator): Step[];

  /** Takes a step that the classic game does not know. */
  take?(game: Game, step: Step): Happening[];
  /** Sees squares as they are opened. A mine that it leaves open loses the game. */
  opened?(game: Game, squares: readonly Square[]): Happening[];
  chordSquares?(game: Game, square: Square): Square[];
  /** The look of a square that is open and safe. */
  look?(game: Game, square: Square): Look;
  /** While it is set, the player can make no move. */
  readonly waiting?: unknown;
  /** Set if the game is too unlike others to be compared with them. */
  readonly isAltered?: boolean;
}
