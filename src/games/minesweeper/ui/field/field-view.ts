import type { Grid, Square } from '../../rules/grid';
import type { Look } from '../../rules/look';
import type { Input, Timed } from '../../rules/moves';
import type { World } from './worlds';
import type { Tile } from './square-art';
import type { TilePen } from './tile-pen';

/** Positions are kept to a sixteenth of a square, as replay files keep them. */
export const stepsPerSquare = 16;

/** Something shown on top of a square's look, such as its odds. */
export interface Note {
  /** Notes that are drawn alike share a key. */
  key: string;
  /** Spoken after the square's name. */
  words(): string;
  draw(pen: TilePen): void;
}

/** All that the minefield needs in order to show a game and pass on input, whatever its kind. */
export interface FieldView {
  readonly grid: Grid;
  readonly world?: World;
  lookOf(square: Square): Look;
  /** What to draw. It may lag behind the look, which is what is spoken. */
  tileOf(square: Square): Tile;
  noteOf(square: Square): Note | undefined;
  /** The input's time is on the page's steady clock. */
  take(input: Timed<Input>): void;
  /** Reports squares that may look different, until the signal aborts. */
  watch(signal: AbortSignal, changed: (squares: readonly Square[]) => void): void;
}

/** A rectangle of squares. */
export interface Patch extends Grid {
  readonly x: number;
  readonly y: number;
}
