import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { mostDifferentCards, type BoardSize } from './board-size';
import type { Face } from './cards';
import { shuffled } from './chance';

/** One entry for each pair of a card set: the two cards that it puts on the board. */
export type Pack = readonly (readonly [Face, Face])[];

/** Lays out pairs chosen at random from the pack, none more than once oftener than another. */
export function deal(
  size: BoardSize,
  pack: Pack,
  differentCards: number,
  random: RandomGenerator,
): Face[] {
  const pairs = (size.columns * size.rows) / 2;
  if (!Number.isInteger(pairs)) throw new RangeError('A board needs an even number of cards.');
  const different = Math.min(differentCards, mostDifferentCards(size, pack.length));
  const chosen = shuffled(pack, random).slice(0, different);
  return shuffled(Array.from({ length: pairs }, (_, n) => chosen[n % different]).flat(), random);
}
