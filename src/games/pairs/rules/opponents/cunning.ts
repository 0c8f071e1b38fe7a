import { anyOf } from '../../../../lib/chance';
import { declinesPair, turnsKnownCard } from './best-play';
import { forgetful } from './forgetful';
import { rememberedMatch, rememberedPair, type Opponent, type View } from './opponent';

const greedy = forgetful(0);

/**
 * Never forgets, and sometimes makes its second card one that everybody has seen. Its first is
 * always half of a known pair or an unknown card, so every game ends.
 */
export const cunning: Opponent = {
  forget: () => [],

  choose(view, random) {
    const { first, memory } = view;
    if (!first || !holdsBack(view)) return greedy.choose(view, random);
    const match = rememberedMatch(memory, first);
    const others = memory.filter((sighting) => sighting !== match);
    return anyOf(others, random).card;
  },
};

function holdsBack({ first, firstWasKnown, memory, faceDown, dealt }: View): boolean {
  if (!first || firstWasKnown || rememberedPair(memory)) return false;
  const pairs = (faceDown.length + 1) / 2;
  const known = memory.length;
  const hasMatch = rememberedMatch(memory, first) !== undefined;
  if (dealt.different === dealt.pairs) {
    return hasMatch ? declinesPair(pairs, known) : turnsKnownCard(pairs, known);
  }
  // With more copies that analysis misleads. An unknown card is likelier to help the other player
  // once two cards are known, except near the end and when nearly every picture has been seen.
  return !hasMatch && known > 1 && known < pairs - 2 && known < dealt.different - 1;
}
