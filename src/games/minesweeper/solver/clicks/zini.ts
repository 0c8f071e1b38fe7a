import { isOpen } from '../../rules/field';
import { allSquares, type Square } from '../../rules/grid';
import type { SquareMove } from '../../rules/moves';
import { Clearing, type KnownBoard } from './clearing';
import { surveyOf } from './survey';

/** ZiNi, as players quote it: the clicks that it takes always to make the chord that gains most. */
export function greedyZini(board: KnownBoard): number {
  return greedyClicks(board).length;
}

export function greedyClicks(board: KnownBoard): SquareMove[] {
  const clearing = new Clearing(board);
  const { field } = clearing;
  const { chords, islands } = surveyOf(field);
  // Ties go by columns. Rows would often give another total than other programs do.
  const byColumns = allSquares(field).sort((a, b) => (a % field.width) - (b % field.width));
  const numbers = byColumns.filter((square) => chords.has(square));
  const isIsland = new Set(islands);
  const singles = byColumns.filter(
    (square) => isIsland.has(square) || !(chords.has(square) || field.mines.has(square)),
  );

  const gains = new Int8Array(byColumns.length);
  /** The numbers whose gain changes when a square is flagged or opened. */
  const concerned = byColumns.map((): Square[] => []);
  for (const [square, { mines, islands, openings }] of chords) {
    gains[square] = islands.length + openings.length - mines.length - 2;
    for (const other of [...mines, ...islands, ...openings]) concerned[other].push(square);
  }
  function note(changed: readonly Square[]): void {
    for (const square of changed) {
      gains[square]++;
      for (const number of concerned[square]) gains[number] += isOpen(field, square) ? -1 : 1;
    }
  }

  for (let next = 0; field.safeLeft > 0;) {
    let [best, bestGain] = [-1, -1];
    for (const number of numbers) {
      if (gains[number] > bestGain) [best, bestGain] = [number, gains[number]];
    }
    if (bestGain >= 0) note([...clearing.open(best), ...clearing.chord(best)]);
    else {
      while (isOpen(field, singles[next])) next++;
      note(clearing.open(singles[next]));
    }
  }
  return clearing.clicks;
}
