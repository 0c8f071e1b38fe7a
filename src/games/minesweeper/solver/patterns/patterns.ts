import type { patternIds } from '../../rules/drill-kinds';
import { cornerOf, neighbours, squareAt, type Square } from '../../rules/grid';
import type { Deduction } from '../hints/deduction';
import { covered, puzzleOf, type Position } from '../puzzle';

export type PatternId = (typeof patternIds)[number];

export interface Pattern {
  id: PatternId;
  /** The open squares that make it, in a line. */
  numbers: readonly Square[];
  /** It shows only once known mines are taken from its numbers. */
  isReduced: boolean;
}

export function patternOf(position: Position, deduction: Deduction): PatternId | undefined {
  return findPattern(position, deduction)?.id;
}

/** The longest pattern that a deduction from two numbers side by side is a part of. */
export function findPattern(position: Position, deduction: Deduction): Pattern | undefined {
  if (deduction.by !== 'pair') return undefined;
  const [more, fewer] = deduction.witnesses;
  const [from, to] = [fewer, more].map(({ at }) => cornerOf(position, at));
  const step = { x: to.x - from.x, y: to.y - from.y };
  if (Math.abs(step.x) + Math.abs(step.y) !== 1 || fewer.needs !== 1 || more.needs > 2)
    return undefined;

  const { shown } = position;
  const known = new Set([...deduction.provedMines, ...plainMines(position)]);
  const line = [0, 1, 2, 3].map((n) =>
    squareAt(position, { x: from.x + n * step.x, y: from.y + n * step.y }),
  );
  const needs = line.map((at) =>
    at === undefined || shown[at] === covered
      ? undefined
      : shown[at] - neighbours(position, at).filter((near) => known.has(near)).length,
  );
  const pattern = (id: PatternId, length: number): Pattern => {
    const numbers = line.slice(0, length) as Square[];
    return { id, numbers, isReduced: numbers.some((at, n) => shown[at] !== needs[n]) };
  };
  /** Whether all that these numbers still touch is one straight wall beside them. */
  const faceWall = (numbers: readonly Square[]): boolean => {
    const sides = numbers
      .flatMap((at) => neighbours(position, at))
      .filter((near) => shown[near] === covered && !known.has(near))
      .map((near) => cornerOf(position, near)[step.x === 0 ? 'x' : 'y']);
    return new Set(sides).size === 1;
  };

  if (more.needs === 1) return pattern('1-1', 2);
  if (needs[2] === 1 && faceWall([more.at])) return pattern('1-2-1', 3);
  if (needs[2] === 2 && needs[3] === 1 && faceWall(line.slice(1, 3) as Square[]))
    return pattern('1-2-2-1', 4);
  return pattern('1-2', 2);
}

/** Those that one number gives away by itself. */
function plainMines(position: Position): Square[] {
  return puzzleOf(position).clues.flatMap(({ squares, mines }) =>
    squares.length === mines ? squares : [],
  );
}
