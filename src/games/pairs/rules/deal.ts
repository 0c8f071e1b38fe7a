import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { mostDifferentCards, type BoardSize } from './board-size';
import { kindOf, type Face } from './cards';
import { shuffled } from '../../../lib/chance';
import type { Pack } from './pack';

/** Lays out pairs chosen at random from the pack, each as nearly equally often as can be. */
export function deal(
  size: BoardSize,
  pack: Pack,
  differentCards: number,
  random: RandomGenerator,
): Face[] {
  const pairs = (size.columns * size.rows) / 2;
  if (!Number.isInteger(pairs)) throw new RangeError('A board needs an even number of cards.');
  const different = Math.min(differentCards, mostDifferentCards(size, pack.length));
  const chosen = eachKindFirst(shuffled(pack, random)).slice(0, different);
  return shuffled(Array.from({ length: pairs }, (_, n) => chosen[n % different]).flat(), random);
}

/** A second pair of one kind adds no different card, so it is dealt only when the others run out. */
function eachKindFirst(pack: Pack): Pack {
  const kinds = pack.map(([face]) => kindOf(face));
  const isFirst = (place: number): boolean => kinds.indexOf(kinds[place]) === place;
  return [...pack.filter((_, n) => isFirst(n)), ...pack.filter((_, n) => !isFirst(n))];
}
