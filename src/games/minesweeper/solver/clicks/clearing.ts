import {
  canOpen,
  chordSquares,
  coveredField,
  flood,
  layMines,
  setCover,
  type Field,
} from '../../rules/field';
import { neighbours, type Grid, type Square } from '../../rules/grid';
import type { SquareMove } from '../../rules/moves';

export interface KnownBoard extends Grid {
  readonly mines: Iterable<Square>;
}

/** A board being cleared by a player who knows where its mines are. */
export class Clearing {
  readonly field: Field;
  readonly clicks: SquareMove[] = [];

  constructor({ width, height, mines }: KnownBoard) {
    const laid = [...mines];
    this.field = coveredField({ width, height, mineCount: laid.length });
    layMines(this.field, laid);
  }

  /** Gives the squares that it opened. One that is open already costs no click. */
  open(square: Square): Square[] {
    if (canOpen(this.field, square)) this.clicks.push({ type: 'open', square });
    return flood(this.field, [square]);
  }

  /** Flags what an open number needs, and chords. Gives the squares that it flagged or opened. */
  chord(square: Square): Square[] {
    const { field, clicks } = this;
    const covered = neighbours(field, square).filter((next) => canOpen(field, next));
    const mines = covered.filter((next) => field.mines.has(next));
    if (mines.length === covered.length) return [];
    for (const mine of mines) {
      setCover(field, mine, 'flag');
      clicks.push({ type: 'mark', square: mine });
    }
    clicks.push({ type: 'chord', square });
    return [...mines, ...flood(field, chordSquares(field, square))];
  }
}
