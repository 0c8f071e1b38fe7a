import { forEachNeighbour, neighbours, type Square } from './grid';
import type { FieldSize } from './levels';

export type Mark = 'covered' | 'flag' | 'question';
/** A `shielded` mine is on show, and counts as a flag that cannot be taken off. */
export type Cover = Mark | 'open' | 'shielded';

/**
 * The squares and what lies under them; winning and losing are the game's business. It is changed
 * in place and keeps running totals, so a move costs only as much as the squares that it touches.
 */
export interface Field extends FieldSize {
  /** Empty until the mines are laid. */
  readonly mines: Set<Square>;
  /** What each square says once it is open. Floods and chords go by this, not by the mines. */
  readonly numbers: Uint8Array;
  readonly covers: Cover[];
  flagCount: number;
  /** How many squares without a mine are still to be opened. */
  safeLeft: number;
}

export function coveredField({ width, height, mineCount }: FieldSize): Field {
  const area = width * height;
  return {
    width,
    height,
    mineCount,
    mines: new Set(),
    numbers: new Uint8Array(area),
    covers: new Array<Cover>(area).fill('covered'),
    flagCount: 0,
    safeLeft: area - mineCount,
  };
}

export function layMines(field: Field, mines: readonly Square[]): void {
  for (const mine of mines) {
    field.mines.add(mine);
    for (const square of neighbours(field, mine)) field.numbers[square]++;
  }
}

export function isLaid(field: Field): boolean {
  return field.mines.size === field.mineCount;
}

export function isOpen(field: Field, square: Square): boolean {
  return field.covers[square] === 'open';
}

export function isFlagged(field: Field, square: Square): boolean {
  return isFlag(field.covers[square]);
}

function isFlag(cover: Cover): boolean {
  return cover === 'flag' || cover === 'shielded';
}

/** A flag protects its square; a question mark does not. */
export function canOpen(field: Field, square: Square): boolean {
  return !isOpen(field, square) && !isFlagged(field, square);
}

/** The one way to change a square, so that the totals stay true. */
export function setCover(field: Field, square: Square, cover: Cover): void {
  field.flagCount += Number(isFlag(cover)) - Number(isFlagged(field, square));
  if (!field.mines.has(square)) {
    field.safeLeft -= Number(cover === 'open') - Number(isOpen(field, square));
  }
  field.covers[square] = cover;
}

/** Opens the squares, and the neighbours of every blank in turn. Gives all that it opened. */
export function flood(field: Field, from: readonly Square[]): Square[] {
  const opened: Square[] = [];
  const open = (square: Square): void => {
    if (!canOpen(field, square)) return;
    setCover(field, square, 'open');
    opened.push(square);
  };
  from.forEach(open);
  // The list grows while it is walked, so it is also the queue.
  for (const square of opened) {
    const blank = field.numbers[square] === 0 && !field.mines.has(square);
    if (blank) forEachNeighbour(field, square, open);
  }
  return opened;
}

/** A number whose flags are all placed opens its other neighbours. `alsoFound` need no flags. */
export function chordSquares(field: Field, square: Square, alsoFound = 0): Square[] {
  if (!isOpen(field, square)) return [];
  const around = neighbours(field, square);
  const flags = around.filter((n) => isFlagged(field, n)).length;
  return flags + alsoFound === field.numbers[square] ? around.filter((n) => canOpen(field, n)) : [];
}
