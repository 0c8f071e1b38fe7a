import { cornerOf, type Grid, type Point, type Square } from '../../rules/grid';
import { stepsPerSquare, type FieldView } from './field-view';

/** Which way up a field is on the screen. A turned one is shown a quarter turn clockwise. */
export interface Orientation extends Grid {
  readonly isTurned?: boolean;
}

export function shownGrid({ width, height, isTurned }: Orientation): Grid {
  return isTurned ? { width: height, height: width } : { width, height };
}

/** Where a square of the game is on the screen, counting row by row. */
export function shownSquare(orientation: Orientation, square: Square): Square {
  if (!orientation.isTurned) return square;
  const { x, y } = cornerOf(orientation, square);
  return x * orientation.height + (orientation.height - 1 - y);
}

export function shownPoint({ height, isTurned }: Orientation, { x, y }: Point): Point {
  return isTurned ? { x: height - y, y: x } : { x, y };
}

/** The same game on its side. Its moves, and so its recording, stay the right way up. */
export function turnedView(view: FieldView): FieldView {
  const orientation = { ...view.grid, isTurned: true };
  const grid = shownGrid(orientation);
  const own = (shown: Square): Square => {
    const { x, y } = cornerOf(grid, shown);
    return (orientation.height - 1 - x) * orientation.width + y;
  };
  return {
    grid,
    world: view.world,
    tileOf: (square) => view.tileOf(own(square)),
    lookOf: (square) => view.lookOf(own(square)),
    noteOf: (square) => view.noteOf(own(square)),
    // A square's near edge becomes its far edge, which is its neighbour's but for one step.
    take: (input) =>
      view.take({ ...input, x: input.y, y: orientation.height - input.x - 1 / stepsPerSquare }),
    watch: (signal, changed) =>
      view.watch(signal, (squares) =>
        changed(squares.map((square) => shownSquare(orientation, square))),
      ),
  };
}
