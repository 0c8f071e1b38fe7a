import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import type { Card, Face } from '../cards';

/** A card that was seen face up. */
export interface Sighting {
  card: Card;
  face: Face;
}

/** The cards still on the board that a player has seen and not forgotten. */
export type Memory = readonly Sighting[];

/** All that an opponent is ever told. It holds no face that was not shown. */
export interface View {
  faceDown: readonly Card[];
  /** Of the face-down cards only. */
  memory: Memory;
  /** The first card of this attempt, once it is up. */
  first?: Sighting;
}

/** Tactics keep no state: the game holds the memory, so that it can be stored and replayed. */
export interface Opponent {
  /** The cards that slip its mind as play passes to it. */
  forget(memory: Memory, random: RandomGenerator): Card[];
  choose(view: View, random: RandomGenerator): Card;
}
