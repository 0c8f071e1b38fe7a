/**
 * Lays out a region square by square. Partial layouts that leave every half-read constraint with the
 * same tally are one node, so the layouts that fit are the paths through a narrow graph.
 */
import type { Square } from '../../../rules/grid';
import type { Budget } from '../../odds/count-layouts';
import { ImpossibleError } from '../../puzzle';
import { tallyAfter, withoutDecided, type Constraint } from './constraints';
import { narrow, waysToMeet } from './narrow';
import { contents, type Options } from './options';
import { regionsOf, type Region } from './regions';

/** From a node before its square to one after. A region begins and ends at node 0. */
export interface Edge {
  from: number;
  to: number;
  content: number;
  weight: number;
}

export interface Step {
  square: Square;
  edges: Edge[];
}

/** A constraint's part in one step. */
interface Reading {
  constraint: Constraint;
  /** Where a node keeps its tally. */
  slot: number;
  isFirst: boolean;
  isLast: boolean;
  /** The tallies from which it can still be met afterwards, as bits. */
  viable: number;
}

const workPerEdge = 40;

export interface Traced {
  /** The steps of each region that was finished, the smallest region first. */
  regions: Step[][];
  isComplete: boolean;
}

/** Strikes out every option that fits no layout, leaving aside the totals of mines and specials. */
export function decide(
  constraints: readonly Constraint[],
  options: Options,
  budget: Budget,
): Traced {
  narrow(constraints, options);
  const all = regionsOf(withoutDecided(constraints, options));
  const regions = all
    .sort((a, b) => a.squares.length - b.squares.length)
    .map((region) => trace(region, options, budget))
    .filter((steps) => steps !== undefined);
  for (const { square, edges } of regions.flat())
    options[square] = edges.reduce((used, { content }) => used | content, 0);
  return { regions, isComplete: regions.length === all.length };
}

/** Gives nothing if the budget runs out. */
function trace(region: Region, options: Options, budget: Budget): Step[] | undefined {
  const { readings, slotCount } = readingsOf(region, options);
  const tallies = new Array<number>(slotCount).fill(0);
  const steps: Step[] = [];
  // A node is named by its tallies, a character each.
  let nodes = new Map([[String.fromCharCode(...tallies), 0]]);
  for (const [n, square] of region.squares.entries()) {
    const possible = contents.filter((content) => options[square] & content);
    budget.work -= workPerEdge * nodes.size * possible.length;
    if (budget.work < 0) return undefined;
    const next = new Map<string, number>();
    const edges: Edge[] = [];
    for (const [name, from] of nodes) {
      for (const content of possible) {
        for (let slot = 0; slot < slotCount; slot++) tallies[slot] = name.charCodeAt(slot);
        const weight = read(readings[n], tallies, square, content);
        if (weight === 0) continue;
        const reached = String.fromCharCode(...tallies);
        const to = next.get(reached) ?? next.size;
        next.set(reached, to);
        edges.push({ from, to, content, weight });
      }
    }
    if (edges.length === 0) throw new ImpossibleError();
    steps.push({ square, edges });
    nodes = next;
  }
  return withoutDeadEnds(steps);
}

/** Advances the tallies, and gives the weight of the constraints that end here. */
function read(readings: Reading[], tallies: number[], square: Square, content: number): number {
  let weight = 1;
  for (const { constraint, slot, isFirst, isLast, viable } of readings) {
    const before = isFirst ? constraint.start : tallies[slot];
    const tally = tallyAfter(constraint, before, square, content);
    if (!(viable & (1 << tally))) return 0;
    if (isLast) weight *= constraint.weights[tally] ?? 0;
    tallies[slot] = isLast ? 0 : tally;
  }
  return weight;
}

function readingsOf(
  { squares, constraints }: Region,
  options: Options,
): { readings: Reading[][]; slotCount: number } {
  const placeOf = new Map(squares.map((square, place) => [square, place]));
  const spans = constraints.map((constraint) => ({
    constraint,
    places: constraint.squares.map((square) => placeOf.get(square) ?? 0).sort((a, b) => a - b),
  }));
  const readings = squares.map((): Reading[] => []);
  const busyUntil: number[] = [];
  for (const { constraint, places } of spans.sort((a, b) => a.places[0] - b.places[0])) {
    const free = busyUntil.findIndex((place) => place < places[0]);
    const slot = free < 0 ? busyUntil.length : free;
    const last = (busyUntil[slot] = places[places.length - 1]);
    const inOrder = places.map((place) => squares[place]);
    const { tallies } = waysToMeet(constraint, inOrder, options);
    places.forEach((place, n) => {
      const [isFirst, isLast] = [n === 0, place === last];
      readings[place].push({ constraint, slot, isFirst, isLast, viable: tallies[n + 1] });
    });
  }
  return { readings, slotCount: busyUntil.length };
}

function withoutDeadEnds(steps: Step[]): Step[] {
  let alive = new Set([0]);
  for (const step of steps.toReversed()) {
    step.edges = step.edges.filter(({ to }) => alive.has(to));
    alive = new Set(step.edges.map(({ from }) => from));
  }
  return steps;
}
