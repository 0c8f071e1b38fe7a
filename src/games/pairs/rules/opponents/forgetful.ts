import { matches, type Card } from '../cards';
import { anyOf, happens } from '../chance';
import type { Memory, Opponent, Sighting, View } from './opponent';

/** Forgets each card with a chance of `forgetfulness` per cent, and plays greedily on the rest. */
export function forgetful(forgetfulness: number): Opponent {
  return {
    forget: (memory, random) =>
      memory.filter(() => happens(forgetfulness, random)).map(({ card }) => card),

    choose(view, random) {
      const { memory, first } = view;
      const remembered = first
        ? rememberedMatch(memory, first)
        : memory.find((sighting) => rememberedMatch(memory, sighting));
      return remembered?.card ?? anyOf(unknownCards(view), random);
    },
  };
}

function rememberedMatch(memory: Memory, { card, face }: Sighting): Sighting | undefined {
  return memory.find((other) => other.card !== card && matches(other.face, face));
}

function unknownCards({ faceDown, memory }: View): Card[] {
  const known = new Set(memory.map(({ card }) => card));
  return faceDown.filter((card) => !known.has(card));
}
