import type { Card } from '../cards';
import { anyOf, happens } from '../../../../lib/chance';
import { rememberedMatch, rememberedPair, type Opponent, type View } from './opponent';

/** Forgets each card with a chance of `forgetfulness` per cent, and plays greedily on the rest. */
export function forgetful(forgetfulness: number): Opponent {
  return {
    forget: (memory, random) =>
      memory.filter(() => happens(forgetfulness, random)).map(({ card }) => card),

    choose(view, random) {
      const { memory, first } = view;
      const remembered = first ? rememberedMatch(memory, first) : rememberedPair(memory);
      return remembered?.card ?? anyOf(unknownCards(view), random);
    },
  };
}

function unknownCards({ faceDown, memory }: View): Card[] {
  const known = new Set(memory.map(({ card }) => card));
  return faceDown.filter((card) => !known.has(card));
}
