/**
 * A region's layouts as paths through a graph, box by box. It is the count of `odds/count-layouts`,
 * made for looking ahead: one graph serves every number that a square might show, and can be
 * weighed again for each. It trades that count's range for speed, and gives up on a wide region.
 */
import type { Square } from '../../rules/grid';
import { assignSlots, type Budget } from '../odds/count-layouts';
import { addToBox, inOrder, type Box, type OpenClue } from '../odds/regions';
import type { Clue } from '../puzzle';

export interface LayoutGraph {
  boxes: Box[];
  /** Three numbers for each edge: the states that it joins, and the mines that it puts in its box. */
  edges: number[];
  /** Where each box's edges end. */
  stops: number[];
  /** How many part-layouts reach each state. */
  ways: number[];
  ends: End[];
}

export interface End {
  state: number;
  mines: number;
  /** How many of them are among the watched squares. */
  watched: number;
}

/** A state holds each begun clue's mines in four bits, of two words. */
const slotsInWord = 7;
const mostStates = 1 << 14;
const anyNumber = -1;

const [lows, highs, tallies] = [0, 0, 0].map(() => new Int32Array(mostStates));
/** Never cleared: an entry counts only if it is a state of the step being built. */
const byHash = new Int32Array(1 << 12);
const sameHash = new Int32Array(mostStates);
const onward = new Float64Array(mostStates);
const cluesAt: (OpenClue[] | undefined)[] = [];

const binomials = [[1]];
for (let n = 1; n <= 8; n++) {
  const above = binomials[n - 1];
  binomials.push([...above, 0].map((ways, k) => ways + (above[k - 1] ?? 0)));
}

/** The boxes of each group of clues that shares no square with another, in order of counting. */
export function boxesOf(clues: readonly Clue[], watched: readonly Square[] = []): Box[][] {
  const seen: Square[] = [];
  const open: OpenClue[] = [];
  for (const { squares, mines } of [...clues, { squares: watched, mines: anyNumber }]) {
    const room = squares.length;
    const clue: OpenClue = { squares, need: mines, room, boxes: [], unordered: 0, slot: -1 };
    for (const square of squares) {
      while (cluesAt.length <= square) cluesAt.push(undefined);
      const seers = cluesAt[square];
      if (seers) seers.push(clue);
      else cluesAt[seen[seen.push(square) - 1]] = [clue];
    }
    open.push(clue);
  }
  for (const square of seen) {
    addToBox(square, cluesAt[square] ?? []);
    cluesAt[square] = undefined;
  }
  const groups: Box[][] = [];
  for (const clue of open) if (clue.unordered > 0) groups.push(inOrder(clue));
  return groups;
}

/** Gives nothing if the region is too wide. If no layout fits, the graph has no ends. */
export function graphOf(boxes: Box[], budget: Budget): LayoutGraph | undefined {
  if (assignSlots(boxes) > 2 * slotsInWord) return undefined;
  const graph: LayoutGraph = { boxes, edges: [], stops: [], ways: [1], ends: [] };
  lows[0] = highs[0] = tallies[0] = 0;
  let first = 0;
  for (const box of boxes) {
    const next = graph.ways.length;
    if (next + 9 * (next - first) > mostStates) return undefined;
    addStep(graph, box, first);
    graph.stops.push(graph.edges.length);
    first = next;
  }
  for (let state = first; state < graph.ways.length; state++)
    graph.ends.push({ state, mines: tallies[state] >> 4, watched: tallies[state] & 15 });
  budget.work -= 2 * graph.edges.length + 100 * boxes.length;
  return graph;
}

/** Adds the states that follow those from `first` on, by putting each number of mines in a box. */
function addStep({ edges, ways }: LayoutGraph, { clues, squares }: Box, first: number): void {
  const size = squares.length;
  // What each mine adds to a state, and what the clues that finish here take out of it.
  let [addLow, addHigh, addTally, doneLow, doneHigh] = [0, 0, 16, 0, 0];
  for (const clue of clues) {
    clue.room -= size;
    const unit = 1 << (4 * (clue.slot % slotsInWord));
    const done = clue.room === 0 ? clue.need * unit : 0;
    if (clue.need === anyNumber) addTally++;
    else if (clue.slot < slotsInWord) {
      addLow += unit;
      doneLow += done;
    } else {
      addHigh += unit;
      doneHigh += done;
    }
  }
  const next = ways.length;
  for (let from = first; from < next; from++) {
    let fewest = 0;
    let most = size;
    for (const { slot, need, room } of clues) {
      if (need === anyNumber) continue;
      const word = slot < slotsInWord ? lows[from] : highs[from];
      const wanted = need - ((word >> (4 * (slot % slotsInWord))) & 15);
      if (wanted - room > fewest) fewest = wanted - room;
      if (wanted < most) most = wanted;
    }
    for (let mines = fewest; mines <= most; mines++) {
      const to = stateFor(
        ways,
        next,
        lows[from] + mines * addLow - doneLow,
        highs[from] + mines * addHigh - doneHigh,
        tallies[from] + mines * addTally,
      );
      ways[to] += ways[from] * binomials[size][mines];
      edges.push(from, to, mines);
    }
  }
}

function hashOf(low: number, high: number, tally: number): number {
  return Math.imul(low + Math.imul(high, 40503) + Math.imul(tally, 69069), 0x9e3779b1) >>> 20;
}

/** Finds the state among those from `first` on, or adds it. */
function stateFor(ways: number[], first: number, low: number, high: number, tally: number): number {
  const hash = hashOf(low, high, tally);
  let latest = byHash[hash];
  if (latest >= ways.length || hashOf(lows[latest], highs[latest], tallies[latest]) !== hash)
    latest = -1;
  for (let state = latest; state >= first; state = sameHash[state])
    if (lows[state] === low && highs[state] === high && tallies[state] === tally) return state;
  const state = (byHash[hash] = ways.push(0) - 1);
  sameHash[state] = latest;
  lows[state] = low;
  highs[state] = high;
  tallies[state] = tally;
  return state;
}

/** Writes each square's chance of a mine. One layout of k mines has the chance `shares[offset + k]`. */
export function writeChances(
  { boxes, edges, stops, ways, ends }: LayoutGraph,
  watched: number,
  shares: Float64Array,
  offset: number,
  chances: number[],
): void {
  for (let state = 0; state < ways.length; state++) onward[state] = 0;
  for (const end of ends)
    if (end.watched === watched) onward[end.state] = shares[offset + end.mines];
  for (let step = boxes.length - 1; step >= 0; step--) {
    const { squares } = boxes[step];
    const choices = binomials[squares.length];
    let mines = 0;
    for (let edge = step > 0 ? stops[step - 1] : 0; edge < stops[step]; edge += 3) {
      const share = choices[edges[edge + 2]] * onward[edges[edge + 1]];
      onward[edges[edge]] += share;
      mines += ways[edges[edge]] * share * edges[edge + 2];
    }
    const chance = mines / squares.length;
    for (const square of squares) chances[square] = chance > 1 - 1e-9 ? 1 : chance;
  }
}
