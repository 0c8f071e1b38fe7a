import { forEachNeighbour, type Grid, type Square } from '../../rules/grid';
import type { Budget } from '../odds/count-layouts';
import type { Clue, Puzzle } from '../puzzle';

/** What is left of a position in which no square is safe, once its certain mines are taken away. */
export class UndecidedPosition {
  readonly squares: Square[];
  readonly clues: Clue[] = [];
  readonly mines: number;
  private readonly neighbours: (Square[] | undefined)[];

  constructor(
    readonly grid: Grid,
    puzzle: Puzzle,
    readonly chances: Float64Array,
    readonly budget: Budget,
  ) {
    this.squares = puzzle.covered.filter((square) => chances[square] < 1);
    this.mines = (puzzle.mines ?? 0) - (puzzle.covered.length - this.squares.length);
    this.neighbours = new Array<undefined>(puzzle.area);
    for (const clue of puzzle.clues) {
      const squares = clue.squares.filter((square) => chances[square] < 1);
      const mines = clue.mines - (clue.squares.length - squares.length);
      if (squares.length > 0) this.clues.push({ squares, mines });
    }
  }

  has(square: Square): boolean {
    return this.chances[square] > 0 && this.chances[square] < 1;
  }

  /** The neighbours that are in doubt. */
  around(square: Square): Square[] {
    let around = this.neighbours[square];
    if (around) return around;
    around = this.neighbours[square] = [];
    forEachNeighbour(this.grid, square, (near) => this.has(near) && around.push(near));
    return around;
  }
}
