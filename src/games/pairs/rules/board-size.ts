export interface BoardSize {
  columns: number;
  rows: number;
}

export const shortestSide = 4;
export const longestSide = 20;
export const fewestDifferentCards = 2;

/** The cards must come out even, so beside an odd side the other moves in twos. */
export function sideStep(otherSide: number): number {
  return otherSide % 2 === 0 ? 1 : 2;
}

export function mostDifferentCards({ columns, rows }: BoardSize, pairsInSet: number): number {
  return Math.min((columns * rows) / 2, pairsInSet);
}

/** Two tabs can each save an odd side, and then the board gains a row. */
export function evenBoard({ columns, rows }: BoardSize): BoardSize {
  return { columns, rows: rows + ((columns * rows) % 2) };
}
