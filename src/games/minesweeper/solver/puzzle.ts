import { t } from '../../../lib/words';
import { forEachNeighbour, type Grid, type Square } from '../rules/grid';

/** So many of these covered squares are mines. */
export interface Clue {
  squares: readonly Square[];
  mines: number;
}

/** All that the solver is given. It knows nothing of grids, so any kind of game can pose one. */
export interface Puzzle {
  /** Every square's number is less than this. */
  area: number;
  covered: readonly Square[];
  clues: readonly Clue[];
  /** Under all the covered squares. Without it, only the clues count. */
  mines?: number;
}

/** What a player of Classic can see. Flags are not evidence, so they are not in it. */
export interface Position extends Grid {
  /** Row by row: the number on an open square, or `covered`. */
  shown: readonly number[];
  mines: number;
}

export const covered = -1;

export class ImpossibleError extends Error {
  override name = 'ImpossibleError';

  constructor() {
    super(t('No layout of mines fits this position.'));
  }
}

/** A clue, and the open square that gives it. */
export interface NumberClue extends Clue {
  at: Square;
}

export function puzzleOf(position: Position): Omit<Puzzle, 'clues'> & { clues: NumberClue[] } {
  const { shown, mines } = position;
  const hidden: Square[] = [];
  const around: (Square[] | undefined)[] = new Array(shown.length);
  let square = 0;
  const tell = (near: Square): void =>
    void (shown[near] === covered || (around[near] ??= []).push(square));
  for (; square < shown.length; square++) {
    if (shown[square] !== covered) continue;
    hidden.push(square);
    forEachNeighbour(position, square, tell);
  }
  const clues: NumberClue[] = [];
  for (let at = 0; at < shown.length; at++) {
    if (around[at] || shown[at] > 0)
      clues.push({ at, squares: around[at] ?? [], mines: shown[at] });
  }
  return { area: shown.length, covered: hidden, clues, mines };
}
