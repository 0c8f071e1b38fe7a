import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { matches, type Card, type Face } from '../cards';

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
  /** Whether that card had been shown before this attempt. */
  firstWasKnown?: boolean;
  /** What both players know from Choices: the pairs dealt, and how many of them differ. */
  dealt: { pairs: number; different: number };
}

/** Tactics keep no state: the game holds the memory, so that it can be stored and replayed. */
export interface Opponent {
  /** The cards that slip its mind as play passes to it. */
  forget(memory: Memory, random: RandomGenerator): Card[];
  choose(view: View, random: RandomGenerator): Card;
}

export function rememberedMatch(memory: Memory, { card, face }: Sighting): Sighting | undefined {
  return memory.find((other) => other.card !== card && matches(other.face, face));
}

/** One card of a pair that is wholly remembered. */
export function rememberedPair(memory: Memory): Sighting | undefined {
  return memory.find((sighting) => rememberedMatch(memory, sighting));
}
