import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { mostDifferentCards, type BoardSize } from './board-size';
import type { Face } from './cards';
import { cardsFor, kindsFrom } from './kinds';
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
  const kinds = kindsFrom(pack, shuffled([...pack.keys()], random));
  // A second pair of one kind adds no different card, so it is dealt only when the others run out.
  const inOrder = [...kinds.map(([first]) => first), ...kinds.flatMap((kind) => kind.slice(1))];
  const chosen = inOrder.slice(0, different);
  const dealt = Array.from({ length: pairs }, (_, n) => chosen[n % chosen.length]);
  return shuffled(cardsFor(pack, kinds, dealt).flat(), random);
}
