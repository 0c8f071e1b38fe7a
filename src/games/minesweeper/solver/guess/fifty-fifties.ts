/** A 50/50 here is two layouts that no number, open or still covered, could ever tell apart. */
import { cornerOf, neighbours, squareAt, type Point, type Square } from '../../rules/grid';
import type { Clue } from '../puzzle';
import type { UndecidedPosition } from './undecided-position';
import type { Outlook } from './outlook';

/** A place that may turn out to be a 50/50. */
export interface Threat {
  squares: Square[];
  /** That it does. */
  chance: number;
  /** The odds, if it does. */
  outlook: Outlook;
}

/** `walls` are the squares that could tell its two layouts apart. Each is across, then down. */
const shapes = [
  { squares: [0, 0, 1, 0], walls: [-1, -1, -1, 0, -1, 1, 2, -1, 2, 0, 2, 1] },
  { squares: [0, 0, 0, 1], walls: [-1, -1, 0, -1, 1, -1, -1, 2, 0, 2, 1, 2] },
  { squares: [0, 0, 1, 0, 1, 1, 0, 1], walls: [-1, -1, 2, -1, -1, 2, 2, 2] },
];

/** With more walls in doubt than this, a 50/50 is too unlikely to matter. */
const mostUndecidedWalls = 2;

export function threatsIn(now: Outlook): Threat[] {
  const { undecided } = now.known;
  const threats: Threat[] = [];
  for (const square of undecided.squares) {
    const corner = cornerOf(undecided.grid, square);
    for (const shape of shapes) {
      if (!isWalled(undecided, corner, shape.walls) || undecided.budget.work < 0) continue;
      const [squares, walls] = [shape.squares, shape.walls].map((steps) =>
        undecidedAt(undecided, corner, steps),
      );
      if (2 * squares.length < shape.squares.length) continue;
      // Most of the edge is like this, and all alike.
      if (
        walls.length === mostUndecidedWalls &&
        squares.length > 2 &&
        !squares.some((one) => now.isSeen(one))
      )
        continue;
      const clues: Clue[] = squares.slice(1).map((next, n) => ({
        squares: [squares[n], next],
        mines: 1,
      }));
      const outlook = now.supposing([...clues, { squares: walls, mines: walls.length }]);
      if (outlook) threats.push({ squares, chance: outlook.weight / now.weight, outlook });
    }
  }
  return threats;
}

/** Whether they could all be mines, and few are still in doubt. */
function isWalled({ grid, chances }: UndecidedPosition, from: Point, steps: number[]): boolean {
  let doubtful = 0;
  for (let n = 0; n < steps.length; n += 2) {
    const x = from.x + steps[n];
    const y = from.y + steps[n + 1];
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) continue;
    const chance = chances[y * grid.width + x];
    if (chance === 0 || (chance < 1 && ++doubtful > mostUndecidedWalls)) return false;
  }
  return true;
}

function undecidedAt(undecided: UndecidedPosition, { x, y }: Point, steps: number[]): Square[] {
  const squares: Square[] = [];
  for (let n = 0; n < steps.length; n += 2) {
    const square = squareAt(undecided.grid, { x: x + steps[n], y: y + steps[n + 1] });
    if (square !== undefined && undecided.has(square)) squares.push(square);
  }
  return squares;
}

/**
 * How much a square's chance of surviving counts for, given the threats. A 50/50 halves the worth
 * of its layouts, unless this guess is the toss of that coin. So a square gains if it is part of a
 * threat, or if its being safe makes one less likely.
 */
export function allowanceFor(square: Square, now: Outlook, threats: readonly Threat[]): number {
  const safety = 1 - now.chanceAt(square);
  let allowance = 1;
  for (const { squares, chance, outlook } of threats) {
    const left = squares.includes(square) ? 0 : (chance * (1 - outlook.chanceAt(square))) / safety;
    allowance *= (1 - left / 2) / (1 - chance / 2);
  }
  return allowance;
}

/** The squares of each chain of "one of these two" that nothing can settle. */
export function unavoidableChains(undecided: UndecidedPosition): Square[][] {
  const links = undecided.clues.filter(({ squares }) => squares.length === 2);
  const done = new Set<Square>();
  const chains: Square[][] = [];
  for (const link of links) {
    if (done.has(link.squares[0])) continue;
    // 1 for the mines of one layout, and -1 for those of the other.
    const sides = new Map([[link.squares[0], 1]]);
    for (const [square, side] of sides) {
      done.add(square);
      for (const { squares } of links)
        if (squares.includes(square)) sides.set(squares[0] + squares[1] - square, -side);
    }
    if (isUnavoidable(undecided, sides)) chains.push([...sides.keys()]);
  }
  return chains;
}

function isUnavoidable({ grid, chances }: UndecidedPosition, sides: Map<Square, number>): boolean {
  const differences = new Map<Square, number>();
  let total = 0;
  for (const [square, side] of sides) {
    total += side;
    for (const near of neighbours(grid, square))
      differences.set(near, (differences.get(near) ?? 0) + side);
  }
  return (
    total === 0 &&
    [...differences].every(([near, by]) => by === 0 || chances[near] === 1 || sides.has(near))
  );
}
