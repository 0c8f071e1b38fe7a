/**
 * Which pairs may be dealt together, and how their cards then match.
 *
 * Pairs are of one kind if the set pairs each one's first face with every other's second, as with
 * "2 + 3" / "5" and "1 + 4" / "5". Any match then leaves the rest of the kind in pairs. The set must
 * not pair faces of different kinds, or that match would have to be refused or strand two cards.
 */
import { matches, type Face, type SetFace } from './cards';
import type { Look, Pack, PackPair } from './pack';

/** Pairs, by their place in the set. */
export type Kind = readonly number[];

type ArePaired = (a: Look, b: Look) => boolean;

/** Takes up to `most` of the candidates in order, passing over any that clash with those taken. */
export function kindsFrom(pack: Pack, candidates: readonly number[], most = Infinity): Kind[] {
  const arePaired = pairingsOf(pack);
  const kinds: number[][] = [];
  let taken = 0;
  for (const pair of candidates) {
    if (taken === most) break;
    const linked = kinds.filter((kind) =>
      kind.some((other) => areLinked(pack[pair], pack[other], arePaired)),
    );
    if (linked.length > 1) continue;
    if (linked.length === 0) kinds.push([pair]);
    else if (linked[0].every((other) => areOfOneKind(pack[pair], pack[other], arePaired)))
      linked[0].push(pair);
    else continue;
    taken++;
  }
  return kinds;
}

/** The two cards of each pair in `dealt`, which lists a pair once for each time that it is dealt. */
export function cardsFor(
  pack: Pack,
  kinds: readonly Kind[],
  dealt: readonly number[],
): (readonly Face[])[] {
  return dealt.map((pair) => {
    const kind = kinds.find((each) => each.includes(pair))!;
    const anyTwoMatch =
      isTwins(pack[pair]) && dealt.filter((other) => kind.includes(other)).length > 1;
    const first = Math.min(...kind);
    return pack[pair].map(({ side }): Face => {
      const own = setFace(pair, side);
      const countsAs = setFace(first, anyTwoMatch ? undefined : side);
      return first === pair && countsAs.side === side ? own : { ...own, countsAs };
    });
  });
}

/** Whether cards that were dealt earlier match just as the set now pairs them. */
export function matchesAsPaired(layout: readonly Face[], pack: Pack): boolean {
  const arePaired = pairingsOf(pack);
  const looks = layout.map(({ pair, side }) => pack[pair][side ?? 0].look);
  const shouldMatch = (a: number, b: number): boolean =>
    looks[a] === looks[b]
      ? [a, b].some((card) => isTwins(pack[layout[card].pair]))
      : arePaired(looks[a], looks[b]);
  return layout.every((face, a) =>
    layout.slice(0, a).every((other, b) => matches(face, other) === shouldMatch(a, b)),
  );
}

function setFace(pair: number, side: SetFace['side']): SetFace {
  return side === undefined ? { pair } : { pair, side };
}

function isTwins([first, second]: PackPair): boolean {
  return first.look === second.look;
}

function pairingsOf(pack: Pack): ArePaired {
  const partners = new Map(pack.flat().map(({ look }) => [look, new Set<Look>()]));
  for (const [first, second] of pack) {
    partners.get(first.look)!.add(second.look);
    partners.get(second.look)!.add(first.look);
  }
  return (a, b) => partners.get(a)!.has(b);
}

function areLinked(one: PackPair, other: PackPair, arePaired: ArePaired): boolean {
  return one.some((a) => other.some((b) => arePaired(a.look, b.look)));
}

/** No match may lie within one side, where the backs and a lesson's columns say there is none. */
function areOfOneKind(one: PackPair, other: PackPair, arePaired: ArePaired): boolean {
  if (isTwins(one) || isTwins(other))
    return [...one, ...other].every(({ look }) => look === one[0].look);
  const match = (side: 0 | 1, otherSide: 0 | 1): boolean =>
    one[side].look !== other[otherSide].look && arePaired(one[side].look, other[otherSide].look);
  return match(0, 1) && match(1, 0) && !match(0, 0) && !match(1, 1);
}
