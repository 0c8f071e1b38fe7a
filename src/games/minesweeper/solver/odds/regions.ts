import type { Square } from '../../rules/grid';
import { ImpossibleError, type Puzzle } from '../puzzle';

/** A clue, less the squares that are already decided. */
export interface OpenClue {
  squares: readonly Square[];
  need: number;
  room: number;
  boxes: Box[];
  /** How many of its boxes have yet to be put in order. */
  unordered: number;
  /** Where a count keeps its need, from its first box to its last. */
  slot: number;
}

/** Squares that the same clues see, and which therefore have the same odds. */
export interface Box {
  squares: Square[];
  clues: OpenClue[];
  isOrdered: boolean;
}

export interface Regions {
  /** 0 or 1 where single clues decide, or where a square is open. NaN elsewhere. */
  odds: Float64Array;
  minesFound: number;
  /** The boxes of each group of clues that shares no square with another, in order of counting. */
  regions: Box[][];
  /** The covered squares that no clue sees. */
  unseen: Square[];
}

export function regionsOf({ area, covered, clues: given }: Puzzle): Regions {
  const odds = new Float64Array(area);
  for (const square of covered) odds[square] = NaN;
  const cluesAt: (OpenClue[] | undefined)[] = new Array(area);
  const clues = given.map(({ squares, mines }) => {
    const clue: OpenClue = {
      squares,
      need: mines,
      room: squares.length,
      boxes: [],
      unordered: 0,
      slot: -1,
    };
    for (const square of squares) (cluesAt[square] ??= []).push(clue);
    return clue;
  });
  const minesFound = decideBySingleClues(clues, cluesAt, odds);

  const unseen: Square[] = [];
  for (const square of covered) {
    const seers = cluesAt[square];
    if (!seers) unseen.push(square);
    else if (Number.isNaN(odds[square])) addToBox(square, seers);
  }
  const regions: Box[][] = [];
  for (const clue of clues) if (clue.unordered > 0) regions.push(inOrder(clue));
  return { odds, minesFound, regions, unseen };
}

function decideBySingleClues(
  clues: OpenClue[],
  cluesAt: (OpenClue[] | undefined)[],
  odds: Float64Array,
): number {
  let minesFound = 0;
  const waiting = clues.slice();
  for (let clue; (clue = waiting.pop());) {
    if (clue.need < 0 || clue.need > clue.room) throw new ImpossibleError();
    if (clue.room === 0 || (clue.need > 0 && clue.need < clue.room)) continue;
    const mine = clue.need > 0 ? 1 : 0;
    for (const square of clue.squares) {
      if (!Number.isNaN(odds[square])) continue;
      odds[square] = mine;
      minesFound += mine;
      for (const other of cluesAt[square] ?? []) {
        other.room--;
        other.need -= mine;
        if (other.need <= 0 || other.need >= other.room) waiting.push(other);
      }
    }
  }
  return minesFound;
}

export function addToBox(square: Square, clues: OpenClue[]): void {
  for (const box of clues[0].boxes) {
    if (box.clues.length === clues.length && box.clues.every((clue, n) => clue === clues[n])) {
      return void box.squares.push(square);
    }
  }
  const box = { squares: [square], clues, isOrdered: false };
  for (const clue of clues) clue.unordered = clue.boxes.push(box);
}

/**
 * Counting costs about as much as the ways to fill the clues that are begun but not finished. So
 * the clue that is nearest to being finished always goes next, and of equals the one begun first.
 */
export function inOrder(first: OpenClue): Box[] {
  const order: Box[] = [];
  const begun = [first];
  while (begun.length > 0) {
    let next = 0;
    for (let n = 1; n < begun.length; n++) if (begun[n].unordered < begun[next].unordered) next = n;
    const [clue] = begun.splice(next, 1);
    for (const box of clue.boxes) {
      if (box.isOrdered) continue;
      box.isOrdered = true;
      order.push(box);
      for (const other of box.clues) {
        if (other.unordered-- === other.boxes.length && other !== clue) begun.push(other);
      }
    }
  }
  return order;
}
