import { t } from '../../../lib/words';
import type { Grid, Point, Square } from '../rules/grid';
import { longestSide } from '../rules/levels';
import type { Recording } from '../rules/moves';
import type { RuleChoices } from '../rules/set-up';
import { FormatError } from './errors';

export interface Layout extends Grid {
  /** In row order. */
  readonly mines: readonly Square[];
}

export const plainRules: RuleChoices = {
  questionMarks: false,
  clickChords: false,
  openingStart: false,
  flagToWin: false,
  noGuessing: false,
};

export function checkSize({ width, height }: Grid): void {
  if ([width, height].every((side) => side >= 1 && side <= longestSide)) return;
  throw new FormatError(
    t(
      'Its board is {width} by {height}, and a side must be from 1 to {longestSide}.',
      {
        width,
        height,
        longestSide,
      },
      'of a file or a link',
    ),
  );
}

export function layoutOf(grid: Grid, places: readonly Point[]): Layout {
  const { width, height } = grid;
  checkSize(grid);
  if (places.some(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height)) {
    throw new FormatError(t('One of its mines is off the board.', {}, 'of a file or a link'));
  }
  return checkedLayout(
    grid,
    places.map(({ x, y }) => y * width + x),
  );
}

export function checkedLayout({ width, height }: Grid, mines: readonly Square[]): Layout {
  if (new Set(mines).size < mines.length)
    throw new FormatError(t('Two of its mines are on one square.', {}, 'of a file or a link'));
  if (mines.length >= width * height)
    throw new FormatError(t('Every square of its board is a mine.', {}, 'of a file or a link'));
  return { width, height, mines: mines.toSorted((a, b) => a - b) };
}

/** One bit a square, the top bit first. */
export function layoutOfBits(grid: Grid, bits: Uint8Array): Layout {
  const squares = [...Array(grid.width * grid.height).keys()];
  return checkedLayout(
    grid,
    squares.filter((square) => bits[square >> 3] & (128 >> (square & 7))),
  );
}

/** A Classic game on a layout that came from outside, and so enters no records. */
export function recordingOn({ width, height, mines }: Layout, rules: RuleChoices): Recording {
  const size = { width, height, mineCount: mines.length };
  return {
    setUp: { kind: 'classic', size, rules, practice: true },
    log: [{ type: 'lay', mines, time: 0 }],
  };
}
