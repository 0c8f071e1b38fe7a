import type { Square } from '../../rules/grid';
import { oddsOf } from '../odds/odds';
import type { Puzzle } from '../puzzle';
import { deduction, type Deduction, type Witness } from './deduction';
import { witnessesBySquare } from './simple-deductions';

/** Each square that is tried, and each number that is tried without, costs a count of its own. */
const mostSquaresTried = 12;
const mostNumbersThinned = 40;
const workEach = 500_000;

type Board = Pick<Puzzle, 'area' | 'covered' | 'mines'>;

/** The smallest group of numbers that it can find which decides one of the squares. */
export function byGroup(
  area: number,
  witnesses: readonly Witness[],
  squares: readonly Square[],
): Deduction | undefined {
  const seers = witnessesBySquare(witnesses);
  const alone = chancesFrom({ area, covered: [...seers.keys()] }, witnesses, undefined);
  const groups = squares
    .filter((square) => seers.has(square) && alone[square] % 1 === 0)
    .slice(0, mostSquaresTried)
    .map((square) => {
      const decides = (group: readonly Witness[]): boolean =>
        chancesFrom(
          { area, covered: [...new Set([square, ...witnessesBySquare(group).keys()])] },
          group,
          workEach,
        )[square] %
          1 ===
        0;
      let group = seers.get(square) ?? [];
      for (let size = 0; group.length > size && !decides(group);) {
        size = group.length;
        group = [
          ...new Set([
            ...group,
            ...group.flatMap((near) => near.squares.flatMap((seen) => seers.get(seen) ?? [])),
          ]),
        ];
      }
      return deduction(
        'group',
        alone[square] ? 'mines' : 'safe',
        [square],
        thinned(group, decides),
      );
    });
  return groups.sort((a, b) => a.witnesses.length - b.witnesses.length).at(0);
}

/** For a square that is certain only once the mines are counted. */
export function byTotal(
  board: Required<Board>,
  witnesses: readonly Witness[],
  provedMines: readonly Square[],
  { square, isMine }: { square: Square; isMine: boolean },
): Deduction {
  const group = thinned(witnesses, (some) => chancesFrom(board, some, workEach)[square] % 1 === 0);
  // With no number needed, every square that is left is alike.
  const squares = group.length === 0 ? board.covered : [square];
  return {
    by: 'total',
    are: isMine ? 'mines' : 'safe',
    squares,
    witnesses: group,
    provedMines,
    minesLeft: board.mines,
  };
}

function chancesFrom(
  board: Board,
  witnesses: readonly Witness[],
  work: number | undefined,
): Float64Array {
  return oddsOf(
    { ...board, clues: witnesses.map(({ squares, needs }) => ({ squares, mines: needs })) },
    work,
  ).chances;
}

/** Drops each number that the rest can do without, the last first. */
function thinned(
  group: readonly Witness[],
  decides: (group: readonly Witness[]) => boolean,
): readonly Witness[] {
  if (group.length > mostNumbersThinned) return group;
  return group.reduceRight((kept, witness) => {
    const fewer = kept.filter((other) => other !== witness);
    return decides(fewer) ? fewer : kept;
  }, group);
}
