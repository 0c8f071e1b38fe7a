export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Squares are numbered row by row: `y * width + x`. */
export type Square = number;

/** Measured in squares from the top left corner. It may be fractional, or off the grid. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function squareAt({ width, height }: Grid, { x, y }: Point): Square | undefined {
  const inside = x >= 0 && x < width && y >= 0 && y < height;
  return inside ? Math.floor(y) * width + Math.floor(x) : undefined;
}

export function cornerOf({ width }: Grid, square: Square): Point {
  return { x: square % width, y: Math.floor(square / width) };
}

export function allSquares({ width, height }: Grid): Square[] {
  const squares = new Array<Square>(width * height);
  for (let square = 0; square < squares.length; square++) squares[square] = square;
  return squares;
}

export function neighbours(grid: Grid, square: Square): Square[] {
  const around: Square[] = [];
  forEachNeighbour(grid, square, (neighbour) => around.push(neighbour));
  return around;
}

/** For loops over a whole field, where making a list for each square would take most of the time. */
export function forEachNeighbour(
  { width, height }: Grid,
  square: Square,
  visit: (neighbour: Square) => void,
): void {
  const column = square % width;
  const row = (square - column) / width;
  for (let y = Math.max(row - 1, 0); y <= row + 1 && y < height; y++) {
    for (let x = Math.max(column - 1, 0); x <= column + 1 && x < width; x++) {
      if (x !== column || y !== row) visit(y * width + x);
    }
  }
}
