import type { causes } from '../../rules/drill-kinds';
import { allSquares, neighbours, type Grid, type Square } from '../../rules/grid';
import type { Deduction, Witness } from '../hints/deduction';
import { byGroup, byTotal } from '../hints/group-deductions';
import { byPairs, bySingleNumbers } from '../hints/simple-deductions';
import { oddsOf } from '../odds/odds';
import type { PatternId } from '../patterns/patterns';

/** A number that would need squares beyond the cut, or would lead elsewhere, is `leftOut`. */
export const letters = { covered: '.', mine: '*', flag: 'F', number: 'o', leftOut: '-' } as const;

/** A small position to solve, which Practise calls a puzzle. Its numbers and flags are all true. */
export interface Drill {
  /** A letter for each square. */
  rows: string[];
  /** The number of mines is shown, as the answer needs it. */
  isCounted?: boolean;
  pattern?: PatternId;
}

export type Cause = (typeof causes)[number];

export interface CausedDrill extends Drill {
  cause: Cause;
}

export type Answer = Pick<Deduction, 'are' | 'squares'>;

export function gridOf({ rows }: Drill): Grid {
  return { width: rows[0].length, height: rows.length };
}

export function squaresOf(drill: Drill, ...kinds: (keyof typeof letters)[]): Square[] {
  const all = drill.rows.join('');
  return allSquares(gridOf(drill)).filter((at) => kinds.some((kind) => letters[kind] === all[at]));
}

/** Every square that what is shown proves safe. If there is none, every mine that it proves. */
export function answerOf(drill: Drill): Answer {
  const covered = squaresOf(drill, 'covered', 'mine');
  const { chances } = oddsOf({
    area: drill.rows.join('').length,
    covered,
    clues: witnessesOf(drill, []).map(({ squares, needs }) => ({ squares, mines: needs })),
    mines: drill.isCounted ? squaresOf(drill, 'mine').length : undefined,
  });
  const safe = covered.filter((square) => chances[square] === 0);
  return safe.length > 0
    ? { are: 'safe', squares: safe }
    : { are: 'mines', squares: covered.filter((square) => chances[square] === 1) };
}

/** The easiest deduction that decides one of these squares of the answer. */
export function reasonFor(drill: Drill, { are, squares }: Answer): Deduction {
  const isWanted = (found: Deduction): boolean => found.squares.some((at) => squares.includes(at));
  const singles = bySingleNumbers(witnessesOf(drill, []));
  const plain = [...new Set(singles.flatMap((one) => (one.are === 'mines' ? one.squares : [])))];
  const witnesses = witnessesOf(drill, plain);
  const area = drill.rows.join('').length;
  const covered = squaresOf(drill, 'covered', 'mine').filter((at) => !plain.includes(at));
  return (
    [...singles, ...bySingleNumbers(witnesses), ...byPairs(witnesses)].find(isWanted) ??
    byGroup(area, witnesses, squares) ??
    byTotal(
      { area, covered, mines: squaresOf(drill, 'mine').length - plain.length },
      witnesses,
      [...squaresOf(drill, 'flag'), ...plain],
      { square: squares[0], isMine: are === 'mines' },
    )
  );
}

function witnessesOf(drill: Drill, proved: readonly Square[]): Witness[] {
  const mines = new Set(squaresOf(drill, 'mine', 'flag'));
  const known = new Set([...squaresOf(drill, 'flag'), ...proved]);
  const covered = new Set(squaresOf(drill, 'covered', 'mine'));
  return squaresOf(drill, 'number')
    .map((at): Witness => {
      const around = neighbours(gridOf(drill), at);
      const shows = around.filter((near) => mines.has(near)).length;
      const provedMines = around.filter((near) => known.has(near));
      const squares = around.filter((near) => covered.has(near) && !known.has(near));
      return { at, shows, needs: shows - provedMines.length, squares, provedMines };
    })
    .filter(({ squares }) => squares.length > 0);
}

/** The drill as it is, then turned and mirrored in the seven other ways. */
export function turningsOf(drill: Drill): Drill[] {
  const { rows } = drill;
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return [rows, columns]
    .flatMap((lines) => [lines, lines.toReversed()])
    .flatMap((lines) => [lines, lines.map((line) => [...line].reverse().join(''))])
    .map((lines) => ({ ...drill, rows: lines }));
}

/** The same however the drill lies. */
export function drillId(drill: Drill): string {
  return turningsOf(drill)
    .map(({ rows }) => rows.join('/'))
    .sort()[0];
}
