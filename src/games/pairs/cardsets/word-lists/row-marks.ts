import { plainDigits } from '../../../../lib/digits';
import { startsWithMonth } from './month-names';
import type { Row } from './sheet';

const leadingNumber = /^\(?(\p{Nd}+)(?:[.)] |[.)](?=\p{L}))/u;
const bullet = /^[-–•*·] /;

/** Numbers or bullets before the words, which may be the list's or, as in "1. Mai", the cards'. */
export interface RowMarks {
  /** The rows without them. */
  unmarked: Row[];
  /** They could only be the list's, so nobody need be asked. */
  areSure: boolean;
  /** They are more likely to be the list's than the cards'. */
  areLikely: boolean;
}

export function rowMarksOf(body: Row[], column: number, isTyped: boolean): RowMarks | undefined {
  const starts = body.map(({ cells }) => cells[column] ?? '');
  const numbers = starts.map((cell) => leadingNumber.exec(plainDigits(cell))?.[1]);
  const isNumbered = isCounting(numbers);
  if (!isNumbered && !(starts.length > 0 && starts.every((cell) => bullet.test(cell))))
    return undefined;
  const mark = isNumbered ? leadingNumber : bullet;
  const unmarked = body.map((row) => ({
    ...row,
    cells: row.cells.map((cell, index) => (index === column ? cell.replace(mark, '') : cell)),
  }));
  const dates = unmarked.filter(
    ({ cells }, index) => Number(numbers[index]) <= 31 && startsWithMonth(cells[column]),
  ).length;
  const areLikely =
    !isNumbered || (2 * dates < body.length && numbersOnlyCount(numbers, unmarked, column));
  return { unmarked, areLikely, areSure: areLikely && isTyped && dates === 0 };
}

/** A number means something if it jumps, tells two rows apart, or is on the other side too. */
function numbersOnlyCount(numbers: (string | undefined)[], rows: Row[], column: number): boolean {
  const found = numbers.filter((number) => number !== undefined).map(Number);
  const jumps = found.filter((number, index) => number > found[index - 1] + 2);
  const words = new Set(rows.map(({ cells }) => cells[column]));
  const echoes = rows.filter(({ cells }, index) =>
    cells.some((cell, at) => at !== column && cell.match(/\d+/g)?.includes(numbers[index] ?? '')),
  );
  // A long list may lose a few rows, or have a word twice.
  const oddities = jumps.length + rows.length - words.size;
  return 10 * oddities <= rows.length && 2 * echoes.length < rows.length;
}

/** Most follow the one before, as a list may have lost a row or start again. */
export function isCounting(numbers: (string | undefined)[]): boolean {
  const found = numbers.filter((number) => number !== undefined).map(Number);
  const steps = found.filter((number, index) => number === found[index - 1] + 1).length;
  return steps > 0 && 2 * (steps + 1) > numbers.length;
}
