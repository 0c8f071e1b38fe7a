import { matches, type Card } from './cards';
import type { Recording } from './game';

export type Stars = 1 | 2 | 3;

export const mostStars = 3;

/**
 * The attempts that a perfect memory needs for a finished game. It meets new cards in the order in
 * which the player did, so it has the same luck, and all that differs is what was remembered.
 */
export function perfectAttempts({ setUp: { layout }, moves }: Recording): number {
  const unseen = [...new Set(moves.flatMap((move) => (move.type === 'turn' ? [move.card] : [])))];
  const known = new Set<Card>();
  let attempts = 0;

  /** Takes the card with a known match, or else remembers it. */
  function pairsOff(card: Card): boolean {
    const match = [...known].find((other) => matches(layout[card], layout[other]));
    if (match === undefined) known.add(card);
    else known.delete(match);
    return match !== undefined;
  }

  for (let next = 0; next < unseen.length;) {
    attempts++;
    const first = unseen[next++];
    if (pairsOff(first)) continue;
    const second = unseen[next++];
    if (matches(layout[first], layout[second])) known.delete(first);
    // The second card's match was seen earlier, so taking them is another attempt.
    else if (pairsOff(second)) attempts++;
  }
  return attempts;
}

/** Finishing earns one star. The limit for three is rounded up, so the least board allows a slip. */
export function starsFor(attempts: number, perfect: number): Stars {
  if (attempts <= Math.ceil(1.25 * perfect)) return 3;
  return attempts <= 2 * perfect ? 2 : 1;
}
