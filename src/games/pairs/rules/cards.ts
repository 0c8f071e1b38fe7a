/** A card is known by its place on the board, counted row by row from 0. */
export type Card = number;

/** What a card shows. `side` is there only when its pair has two different faces. */
export interface Face {
  /** The pair's place in the card set. */
  pair: number;
  side?: 0 | 1;
}

/** Any two copies of a picture match; two different faces match only each other. */
export function matches(a: Face, b: Face): boolean {
  return a.pair === b.pair && (a.side === undefined || a.side !== b.side);
}
