/**
 * Best play, by trying every way to go on. A position is the set of layouts that still fit, and its
 * worth is how many of them can be won. Two facts keep the search small: a safe square that could
 * tell something is opened at once, and one whose number is known is never guessed while another is.
 */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Square } from '../../rules/grid';
import type { Budget } from '../odds/count-layouts';
import type { UndecidedPosition } from './undecided-position';
import { layoutsOf, type Part } from './endgame-parts';

export interface BestPlay {
  square: Square;
  winChance: number;
}

const mine = 9;
const random = xoroshiro128plus(1);
/** A set of layouts is known by the sum of theirs, which is exact for up to 8,192 of them. */
const keys: number[] = [];

/** Gives nothing if the work runs out. A shunned square is chosen only if it is better. */
export function bestPlay(
  undecided: UndecidedPosition,
  part: Part,
  isShunned: (square: Square) => boolean,
  budget: Budget,
): BestPlay | undefined {
  const layouts = layoutsOf(part, budget);
  if (!layouts) return undefined;
  while (keys.length < layouts.length) keys.push(uniformInt(random, 0, 2 ** 40));
  const columns = part.squares.map((square, place) => {
    const around = undecided.around(square).map((near) => part.squares.indexOf(near));
    const column = new Uint8Array(layouts.length);
    for (const [n, layout] of layouts.entries()) {
      if (layout[place]) column[n] = mine;
      else for (const near of around) column[n] += layout[near];
    }
    return column;
  });

  const all = [...layouts.keys()];
  const search = new Search(budget);
  const choices = part.squares
    .map((square, place) => {
      const safe = all.filter((layout) => columns[place][layout] !== mine);
      const isDead = safe.every((layout) => columns[place][layout] === columns[place][safe[0]]);
      return { square, safe, isDead, isShunned: isShunned(square) };
    })
    .sort((a, b) => Number(a.isShunned) - Number(b.isShunned) || b.safe.length - a.safe.length);
  const living = choices.filter(({ isDead }) => !isDead);
  let best = { square: choices[0].square, wins: 0 };
  for (const { square, safe } of living.length > 0 ? living : choices) {
    const wins = search.wins(safe, columns, best.wins);
    if (budget.work < 0) return undefined;
    if (wins > best.wins) best = { square, wins };
  }
  return { square: best.square, winChance: best.wins / layouts.length };
}

/** What one square shows in each layout. */
type Column = Uint8Array;

class Search {
  /** The wins from each set of layouts: exactly, or at most if negative. */
  private readonly known = new Map<number, number>();

  constructor(private readonly budget: Budget) {}

  /** Exact if it is over `toBeat`. Otherwise it is only a limit. */
  wins(layouts: number[], columns: Column[], toBeat: number): number {
    const count = layouts.length;
    if (count <= toBeat || count === 1 || this.budget.work < 0) return count;
    let key = 0;
    for (const layout of layouts) key += keys[layout];
    const known = this.known.get(key) ?? -count;
    this.budget.work -= 2 * count + 30;
    if (known > 0 || -known <= toBeat) return Math.abs(known);
    const wins = this.searched(layouts, columns, toBeat);
    this.known.set(key, wins > toBeat ? wins : -wins);
    return wins;
  }

  private searched(layouts: number[], columns: Column[], toBeat: number): number {
    const living: Column[] = [];
    // Each is its count of mines, and then its place in `living`.
    const guesses: number[] = [];
    for (let place = 0; place < columns.length; place++) {
      const column = columns[place];
      let [mines, shown] = [0, 0];
      for (let n = 0; n < layouts.length; n++) {
        const shows = column[layouts[n]];
        mines += (shows + 7) >> 4;
        shown |= 1 << shows;
      }
      this.budget.work -= layouts.length + 4;
      shown &= (1 << mine) - 1;
      if ((shown & (shown - 1)) === 0) continue;
      if (mines === 0)
        return this.opened(layouts, column, living.concat(columns.slice(place + 1)), toBeat);
      if (layouts.length - mines > toBeat) guesses.push(mines * columns.length + living.length);
      living.push(column);
    }

    // Whatever happens, one layout can be won by picking it.
    let best = Math.max(1, toBeat);
    for (const guess of guesses.sort((a, b) => a - b)) {
      if (layouts.length - Math.floor(guess / columns.length) <= best) break;
      const column = living[guess % columns.length];
      const safe = layouts.filter((layout) => column[layout] !== mine);
      best = Math.max(best, this.wins(safe, living, best));
    }
    return best;
  }

  private opened(layouts: number[], column: Column, columns: Column[], toBeat: number): number {
    const byNumber: number[][] = [];
    const groups: number[][] = [];
    for (const layout of layouts) {
      const group = (byNumber[column[layout]] ??= []);
      if (group.push(layout) === 1) groups.push(group);
    }
    let most = layouts.length;
    for (const group of groups.sort((a, b) => b.length - a.length)) {
      const others = most - group.length;
      most = others + this.wins(group, columns, toBeat - others);
      if (most <= toBeat) break;
    }
    return most;
  }
}
