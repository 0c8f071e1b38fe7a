import { affectedSquares, lookOf } from '../../rules/appearance';
import type { GameEvent } from '../../rules/events';
import type { Grid, Square } from '../../rules/grid';
import { isPressing, pressedSquares } from '../../rules/input';
import type { Look } from '../../rules/look';
import type { Input, Timed } from '../../rules/moves';
import { minesLeft, type Progress, type State } from '../../rules/state';
import type { Variant } from '../../rules/variant';
import type { FieldView, Note } from './field-view';

/**
 * A game on show. The field is too big to be reactive, so the few figures around it are, and
 * changed squares are reported to whoever watches.
 */
export abstract class ShownPlay implements FieldView {
  readonly grid: Grid;
  progress: Progress;
  minesLeft: number;
  pressing = $state(false);
  /** Whether its clock is going. */
  isRunning = $state(false);
  /** Rises with each move, for whatever must look at the game again. */
  moves: number;

  /** Rises whenever the field changes. */
  changes = $state(0);
  /** How far the hint has been asked for: 1 is where to look, and 2 the answer. */
  hintPresses = $state(0);
  showsOdds = $state(false);
  /** A square to bring into view, and perhaps under the cursor. */
  spotlight?: { square: Square; takesCursor: boolean } = $state.raw();

  private notes?: ReadonlyMap<Square, Note>;
  private pressed: Square[] = [];
  private watchers: ((squares: readonly Square[]) => void)[] = [];

  constructor(public play: State) {
    this.grid = play.setUp.size;
    this.progress = $state.raw(play.progress);
    this.moves = $state(play.moves.length);
    this.minesLeft = $state(minesLeft(play));
  }

  abstract take(input: Timed<Input>): void;
  /** The time now, on the game's own clock. */
  abstract time(): number;

  /** Reading it is reactive, though its own fields are not. */
  get variant(): Variant {
    void this.moves;
    return this.play.variant;
  }

  lookOf(square: Square): Look {
    return lookOf(this.play, square);
  }

  noteOf(square: Square): Note | undefined {
    return this.notes?.get(square);
  }

  showNotes(notes?: ReadonlyMap<Square, Note>): void {
    const squares = [...(this.notes?.keys() ?? []), ...(notes?.keys() ?? [])];
    this.notes = notes;
    this.redraw(squares);
  }

  isPressed(square: Square): boolean {
    return this.pressed.includes(square);
  }

  watch(signal: AbortSignal, changed: (squares: readonly Square[]) => void): void {
    this.watchers.push(changed);
    signal.addEventListener('abort', () => {
      this.watchers = this.watchers.filter((watcher) => watcher !== changed);
    });
  }

  /** Brings the picture up to date after the play has moved on. */
  protected show(events: readonly GameEvent[]): void {
    const game = this.play;
    const wasPressed = this.pressed;
    this.pressed = pressedSquares(this.play);
    this.pressing = isPressing(this.play);
    this.progress = game.progress;
    this.moves = game.moves.length;
    this.minesLeft = minesLeft(game);
    if (events.length > 0) {
      this.changes++;
      this.hintPresses = 0;
    }
    const affected = events.map((event) => affectedSquares(game, event));
    this.redraw(wasPressed.concat(this.pressed, ...affected));
  }

  protected redraw(squares: readonly Square[]): void {
    for (const watcher of this.watchers) watcher(squares);
  }
}
