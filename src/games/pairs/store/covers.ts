import type { PictureAddresses } from '../../../platform/pictures';
import type { CardSetSummary } from '../cardsets/card-set';
import { builtInCovers, isBuiltIn } from './built-in-sets';

/**
 * The addresses of up to three cards that stand for a set, the front one first, without loading it.
 * A built-in set's are clear, so show them on a card's colour. An added set has one at most.
 */
export function coversOf(set: CardSetSummary, addresses: PictureAddresses): string[] {
  if (isBuiltIn(set.id)) return builtInCovers(set);
  return set.cover ? [addresses.of(set.cover)] : [];
}
