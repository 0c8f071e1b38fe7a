import type { Face, SetFace } from './cards';

/** One entry for each pair of a card set: the two cards that it puts on the board. */
export type Pack = readonly (readonly [Face, Face])[];

/** What the one or two faces of a pair look like. Faces that look the same have the same value. */
export type PairLooks<Look> = readonly [first: Look, second?: Look];

/**
 * Makes cards that look the same interchangeable.
 *
 * Pairs that share a look, directly or through other pairs, are of one kind. A kind has two sides,
 * with one card of each pair on each, and any card matches any from the other side. Where no such
 * split exists, as when "5" / "5" lies beside "2 + 3" / "5", any two cards of the kind match.
 * Either way a match leaves the rest of its kind in pairs, so every deal can be finished.
 */
export function packFromLooks<Look>(pairs: readonly PairLooks<Look>[]): Pack {
  const partners = new Map<Look, Look[]>();
  for (const [first, second = first] of pairs) {
    partners.set(first, [...(partners.get(first) ?? []), second]);
    partners.set(second, [...(partners.get(second) ?? []), first]);
  }

  const countsAs = new Map<Look, SetFace>();
  for (const [pair, [first]] of pairs.entries()) {
    if (countsAs.has(first)) continue;
    for (const [look, side] of sidesOfKind(first, partners)) countsAs.set(look, { pair, side });
  }

  function face(own: SetFace, look: Look): Face {
    const counted = countsAs.get(look);
    const isItself = counted?.pair === own.pair && counted.side === own.side;
    return isItself ? own : { ...own, countsAs: counted };
  }

  return pairs.map(([first, second], pair) =>
    second === undefined
      ? [face({ pair }, first), face({ pair }, first)]
      : [face({ pair, side: 0 }, first), face({ pair, side: 1 }, second)],
  );
}

/** Every look that is linked to `start`, with its side if the kind has sides. */
function sidesOfKind<Look>(start: Look, partners: Map<Look, Look[]>): Map<Look, SetFace['side']> {
  const sides = new Map<Look, 0 | 1>([[start, 0]]);
  let hasSides = true;
  // The loop also visits the looks that it adds.
  for (const [look, side] of sides) {
    for (const partner of partners.get(look) ?? []) {
      if (!sides.has(partner)) sides.set(partner, side === 0 ? 1 : 0);
      else if (sides.get(partner) === side) hasSides = false;
    }
  }
  return hasSides ? sides : new Map([...sides.keys()].map((look) => [look, undefined]));
}
