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
  return Array.from({ length: width * height }, (_, square) => square);
}

export function neighbours({ width, height }: Grid, square: Square): Square[] {
  const column = square % width;
  const row = (square - column) / width;
  const around: Square[] = [];
  for (let y = Math.max(row - 1, 0); y <= row + 1 && y < height; y++) {
    for (let x = Math.max(column - 1, 0); x <= column + 1 && x < width; x++) {
      if (x !== column || y !== row) around.push(y * width + x);
    }
  }
  return around;
}
