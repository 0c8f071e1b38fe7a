import type { Cards } from '../../cardsets/card-set';
import type { Face } from '../../rules/cards';

/** The language of a card's side, if its set gives one. */
export function languageOf({ languages }: Cards, { side }: Pick<Face, 'side'>): string | undefined {
  return side === 1 ? languages?.second : languages?.first;
}
