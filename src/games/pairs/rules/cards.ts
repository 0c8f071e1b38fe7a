/** A card is known by its place on the board, counted row by row from 0. */
export type Card = number;

/** A face of a card set. `side` is there only when its pair has a card on each side. */
export interface SetFace {
  /** The pair's place in the card set. */
  pair: number;
  side?: 0 | 1;
}

/** What a card shows. */
export interface Face extends SetFace {
  /**
   * The face that it is matched as, where cards of the set look alike. It is part of the deal, so a
   * stored game keeps the rule by which it was played.
   */
  countsAs?: SetFace;
}

/** Cards can match only if they are of one kind. */
export function kindOf(face: Face): number {
  return (face.countsAs ?? face).pair;
}

/** Any two copies of a picture match; two different faces match only each other. */
export function matches(first: Face, second: Face): boolean {
  const [a, b] = [first.countsAs ?? first, second.countsAs ?? second];
  return a.pair === b.pair && (a.side === undefined || a.side !== b.side);
}
