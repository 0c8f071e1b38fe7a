import type { SetFace } from './cards';

/** Faces that a player cannot tell apart have the same look. */
export type Look = string | number;

export interface PackFace extends SetFace {
  look: Look;
}

export type PackPair = readonly [PackFace, PackFace];

/** One entry for each pair of a card set: the two cards that it puts on the board. */
export type Pack = readonly PackPair[];

/** With `hasSides`, a pair of one face has a card on each side, as the other pairs do. */
export function packFromLooks(
  pairs: readonly (readonly [first: Look, second?: Look])[],
  hasSides = false,
): Pack {
  return pairs.map(([first, second], pair) =>
    second === undefined && !hasSides
      ? [
          { pair, look: first },
          { pair, look: first },
        ]
      : [
          { pair, side: 0, look: first },
          { pair, side: 1, look: second ?? first },
        ],
  );
}
