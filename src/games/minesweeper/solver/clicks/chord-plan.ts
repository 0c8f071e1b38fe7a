import { allSquares, neighbours, type Grid, type Square } from '../../rules/grid';
import type { Survey } from './survey';

/**
 * A choice of numbers to chord on, which settles how many clicks the board takes: one for each
 * chord, each mine beside a chord, each island square beside none, and each group. A group is
 * chords and openings that touch: one click starts it, and each member then opens the next.
 */
export class ChordPlan {
  /** How many squares have been looked at, which is what bounds a search. */
  work = 0;

  /** 1 for the chosen numbers, and for the blank that names each opening. */
  private readonly members: Uint8Array;
  /** How many chosen chords need each mine, or open each island square. */
  private readonly uses: Uint8Array;
  private readonly linkedMembers: Int32Array;
  private readonly mines: (readonly Square[])[];
  private readonly islands: (readonly Square[])[];
  private readonly links: Square[][];

  /** Scratch space for `groupsAround`: a square is marked by the number of the call. */
  private readonly wanted: Int32Array;
  private readonly seen: Int32Array;
  private readonly queue: Int32Array;
  private calls = 0;

  constructor(grid: Grid, { chords, openings }: Survey) {
    const squares = allSquares(grid);
    this.members = new Uint8Array(squares.length);
    this.uses = new Uint8Array(squares.length);
    this.linkedMembers = new Int32Array(squares.length);
    this.wanted = new Int32Array(squares.length);
    this.seen = new Int32Array(squares.length);
    this.queue = new Int32Array(squares.length);
    this.mines = squares.map((square) => chords.get(square)?.mines ?? []);
    this.islands = squares.map((square) => chords.get(square)?.islands ?? []);
    this.links = squares.map(() => []);
    for (const [square, chord] of chords) {
      const numbers = neighbours(grid, square).filter((next) => chords.has(next));
      this.links[square].push(...numbers, ...chord.openings);
      for (const opening of chord.openings) this.links[opening].push(square);
    }
    for (const opening of openings) this.toggle(opening);
  }

  has(square: Square): boolean {
    return this.members[square] === 1;
  }

  toggle(square: Square): void {
    const change = this.has(square) ? -1 : 1;
    this.members[square] += change;
    for (const mine of this.mines[square]) this.uses[mine] += change;
    for (const island of this.islands[square]) this.uses[island] += change;
    for (const linked of this.links[square]) this.linkedMembers[linked] += change;
  }

  /** How many clicks toggling this number would add. */
  costOfToggling(square: Square): number {
    const price = this.priceAlone(square) - this.groupsAround(square);
    return this.has(square) ? -price : price;
  }

  /** The same as comparing `costOfToggling`, but it seldom needs to trace the groups. */
  costsAtMost(square: Square, allowance: number): boolean {
    this.work++;
    const price = this.priceAlone(square);
    const mostGroups = this.linkedMembers[square];
    const dearest = price - Math.min(1, mostGroups);
    const cheapest = price - mostGroups;
    const isChosen = this.has(square);
    if ((isChosen ? -dearest : cheapest) > allowance) return false;
    if ((isChosen ? -cheapest : dearest) <= allowance) return true;
    return this.costOfToggling(square) <= allowance;
  }

  /** What this chord adds to the others if it joins no group: a click to open it, and one to chord. */
  private priceAlone(square: Square): number {
    const { uses } = this;
    const own = this.members[square];
    let price = 2;
    for (const mine of this.mines[square]) if (uses[mine] === own) price++;
    for (const island of this.islands[square]) if (uses[island] === own) price--;
    return price;
  }

  /** How many groups touch this number, when it is left out itself. */
  private groupsAround(square: Square): number {
    const { members, links, wanted, seen, queue } = this;
    const call = ++this.calls;
    for (const linked of links[square]) wanted[linked] = call;
    seen[square] = call;
    let missing = this.linkedMembers[square];
    let groups = 0;
    for (const first of links[square]) {
      if (members[first] === 0 || seen[first] === call) continue;
      groups++;
      missing--;
      seen[first] = call;
      queue[0] = first;
      for (let head = 0, tail = 1; head < tail && missing > 0; head++) {
        const around = links[queue[head]];
        this.work += 1 + (around.length >> 4);
        for (const next of around) {
          if (members[next] === 0 || seen[next] === call) continue;
          seen[next] = call;
          queue[tail++] = next;
          if (wanted[next] === call) missing--;
        }
      }
    }
    return groups;
  }
}
