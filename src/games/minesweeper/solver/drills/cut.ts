import { cornerOf, neighbours, type Square } from '../../rules/grid';
import type { Deduction } from '../hints/deduction';
import { findPattern } from '../patterns/patterns';
import { covered, puzzleOf, type Position } from '../puzzle';
import { longestSide, shortestSide } from '../../rules/drill-kinds';
import { answerOf, letters, type Drill } from './drill';

/** A moment in a game. */
export interface Moment {
  position: Position;
  mines: ReadonlySet<Square>;
  /** Only those that the position proves. */
  flags: readonly Square[];
}

/**
 * The part of a position that these deductions rest on, or nothing if that is too large. A mine
 * that the player had not flagged stays unflagged, if there is room for the number that proves it.
 */
export function cutDrill(moment: Moment, deductions: readonly Deduction[]): Drill | undefined {
  const { position, flags } = moment;
  const pattern = findPattern(position, deductions[0]);
  const numbers = [
    ...deductions.flatMap(({ witnesses }) => witnesses.map(({ at }) => at)),
    ...(pattern?.numbers ?? []),
  ];
  const isCounted = deductions.some(({ by }) => by === 'total');
  const plain = puzzleOf(position).clues.filter(({ squares, mines }) => squares.length === mines);
  const seen = new Set(numbers.flatMap((at) => neighbours(position, at)));
  const decided = deductions.flatMap(({ squares }) => squares);
  const unflagged = [...new Set(plain.flatMap(({ squares }) => squares))].filter(
    (mine) => (isCounted || seen.has(mine)) && !flags.includes(mine) && !decided.includes(mine),
  );
  const provers = unflagged.map((mine) => {
    const able = plain.filter(({ squares }) => squares.includes(mine)).map(({ at }) => at);
    return able.find((at) => numbers.includes(at)) ?? able.find((at) => seen.has(at)) ?? able[0];
  });
  const drill =
    cutAround(moment, [...numbers, ...provers], isCounted) ??
    cutAround({ ...moment, flags: [...flags, ...unflagged] }, numbers, isCounted);
  return drill && pattern ? { ...drill, pattern: pattern.id } : drill;
}

function cutAround(
  { position, mines, flags }: Moment,
  numbers: readonly Square[],
  isCounted: boolean,
): Drill | undefined {
  const { shown } = position;
  const isCovered = (square: Square): boolean => shown[square] === covered;
  const box = boxAround(position, [
    ...numbers.flatMap((at) => [at, ...neighbours(position, at)]),
    // A count says nothing unless every square that it counts is in view.
    ...(isCounted ? [...shown.keys()].filter((at) => isCovered(at) && !flags.includes(at)) : []),
  ]);
  if (!box) return undefined;

  const letterOf = (square: Square, kept: readonly Square[]): string => {
    if (!isCovered(square)) return kept.includes(square) ? letters.number : letters.leftOut;
    if (flags.includes(square)) return letters.flag;
    return mines.has(square) ? letters.mine : letters.covered;
  };
  const drillWith = (kept: readonly Square[]): Drill => ({
    rows: box.map((row) => row.map((square) => letterOf(square, kept)).join('')),
    ...(isCounted && { isCounted }),
  });
  const answerWith = (kept: readonly Square[]): string => JSON.stringify(answerOf(drillWith(kept)));

  // Other numbers stay, so that it looks like a game, if they read true and ask for nothing more.
  const inside = box.flat();
  const answer = answerWith(numbers);
  const kept = inside
    .filter((square) => !isCovered(square))
    .filter((at) => neighbours(position, at).every((n) => inside.includes(n) || !isCovered(n)))
    .reduce((some, at) => (answerWith([...some, at]) === answer ? [...some, at] : some), numbers);
  return drillWith(kept);
}

/** The rows of the least rectangle that holds the squares, unless it is too large for a drill. */
function boxAround(position: Position, squares: readonly Square[]): Square[][] | undefined {
  const corners = squares.map((square) => cornerOf(position, square));
  const [columns, rows] = (['x', 'y'] as const).map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    const least = Math.min(...places);
    return Array.from({ length: Math.max(...places) - least + 1 }, (_, n) => least + n);
  });
  const sides = [columns.length, rows.length];
  if (Math.max(...sides) > longestSide || Math.min(...sides) > shortestSide) return undefined;
  return rows.map((y) => columns.map((x) => y * position.width + x));
}
