// FROZEN. Every date's board follows from this file alone, and links name only the date, so any
// change to a number or to the order of a step changes boards that people have played. It imports
// nothing, and uses only whole numbers, which every browser computes alike.

export interface DailySize {
  readonly width: number;
  readonly height: number;
  readonly mineCount: number;
}

export interface DailyBoard extends DailySize {
  /** In rising order. */
  readonly mines: number[];
  /** A blank, whose area is open at the start. */
  readonly first: number;
}

/** From Monday. */
const week: readonly DailySize[] = [
  { width: 9, height: 9, mineCount: 10 },
  { width: 12, height: 12, mineCount: 21 },
  { width: 16, height: 16, mineCount: 40 },
  { width: 20, height: 16, mineCount: 55 },
  { width: 24, height: 16, mineCount: 72 },
  { width: 30, height: 16, mineCount: 99 },
  { width: 30, height: 16, mineCount: 99 },
];

/** Each try after these has one mine fewer, so the search always ends. No date is known to need it. */
const fullTries = 2000;
const smallestOpening = 16;

/** Days are counted from 1 January 1970, which was a Thursday. */
export function sizeOn(dayNumber: number): DailySize {
  return week[((dayNumber % 7) + 10) % 7];
}

/** Deals until a board needs no guess. None is repaired, so the mines lie as evenly as chance has them. */
export function boardOn(dayNumber: number): DailyBoard {
  const { width, height, mineCount } = sizeOn(dayNumber);
  const below = chanceFrom(dayNumber);
  const around = squaresWithin(1, width, height);
  const near = squaresWithin(2, width, height);
  for (let tries = 0; ; tries++) {
    const count = mineCount - Math.max(0, tries - fullTries);
    const first = (1 + below(height - 2)) * width + 1 + below(width - 2);
    const free = [...around.keys()].filter((n) => n !== first && !around[first].includes(n));
    for (let n = 0; n < count; n++) {
      const other = n + below(free.length - n);
      [free[n], free[other]] = [free[other], free[n]];
    }
    const mines = free.slice(0, count);
    if (count === 0 || isFair(mines, first, around, near))
      return { width, height, mineCount: count, mines: mines.sort((a, b) => a - b), first };
  }
}

/** Gives whole numbers below a limit: a 32-bit counter, scrambled by multiplying and shifting. */
function chanceFrom(seed: number): (limit: number) => number {
  const scrambled = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scrambled(seed ^ 0x44617973);
  return (limit) => scrambled((counter = (counter + 0x9e3779b9) | 0)) % limit;
}

/** For each square, the others that are at most this many steps away. */
function squaresWithin(reach: number, width: number, height: number): number[][] {
  const all: number[][] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const others: number[] = [];
      for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++)
        for (
          let column = Math.max(0, x - reach);
          column <= Math.min(width - 1, x + reach);
          column++
        )
          if (row !== y || column !== x) others.push(row * width + column);
      all.push(others);
    }
  return all;
}

/**
 * Whether the first area is worth having but under half the board, and the rest can be cleared by
 * reading one number at a time, or two that share squares.
 */
function isFair(mines: number[], first: number, around: number[][], near: number[][]): boolean {
  const area = around.length;
  const [covered, open, flagged] = [0, 1, 2];
  const covers = new Uint8Array(area);
  /** For each square, the mines beside it that are not yet flagged, and the squares not yet decided. */
  const wanted = new Uint8Array(area);
  const undecided = Uint8Array.from(around, (squares) => squares.length);
  for (const mine of mines) for (const square of around[mine]) wanted[square]++;
  const toRead: number[] = [];
  let opened = 0;

  function decide(squares: number[], cover: number): void {
    for (const square of squares) {
      if (covers[square] !== covered) continue;
      covers[square] = cover;
      if (cover === open) {
        opened++;
        toRead.push(square);
      }
      for (const next of around[square]) {
        undecided[next]--;
        if (cover === flagged) wanted[next]--;
        if (covers[next] === open) toRead.push(next);
      }
    }
  }

  const onlyBeside = (one: number, other: number): number[] =>
    around[one].filter((square) => covers[square] === covered && !around[other].includes(square));

  /** If a number needs all its own squares to exceed another, the other's own squares are safe. */
  function compare(more: number, fewer: number): void {
    if (wanted[more] < wanted[fewer]) return;
    const own = onlyBeside(more, fewer);
    if (wanted[more] - wanted[fewer] !== own.length) return;
    decide(onlyBeside(fewer, more), open);
    decide(own, flagged);
  }

  decide([first], open);
  for (const square of toRead) if (wanted[square] === 0) decide(around[square], open);
  if (opened < smallestOpening || 2 * opened >= area) return false;

  for (let square = toRead.pop(); square !== undefined; square = toRead.pop()) {
    if (undecided[square] === 0) continue;
    if (wanted[square] === 0) decide(around[square], open);
    else if (wanted[square] === undecided[square]) decide(around[square], flagged);
    else
      for (const other of near[square]) {
        if (covers[other] !== open || undecided[other] === 0) continue;
        compare(square, other);
        compare(other, square);
      }
  }
  return opened === area - mines.length;
}
