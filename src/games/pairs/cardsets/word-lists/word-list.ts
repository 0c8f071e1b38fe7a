import { longestCardText, mostPairsInSet, type CardSize, type Languages } from '../card-set';
import { languageOfHeading } from './headers';
import type { LeftOut } from './left-out';
import { filledCells, type Row } from './sheet';
import type { Table } from './table';

/** Words need width more than height. */
export const wordCardSize: CardSize = { width: 192, height: 96 };

export interface WordList {
  /** The two sides of each pair, or the one text that both of its cards show. */
  entries: string[][];
  leftOut: LeftOut[];
  languages: Languages;
  title?: string;
}

/** The pairs in one or two of a table's columns. Every other row is accounted for in `leftOut`. */
export function wordListOf(table: Table, columns: number[], room = mostPairsInSet): WordList {
  const { titles, header, body } = table;
  const sidesOf = ({ cells }: Row): string[] => columns.map((column) => cells[column] ?? '');
  const leave = (row: Row, cause: LeftOut['cause']): LeftOut => {
    const isWhole = cause === 'title' || cause === 'extra-parts';
    const [first, ...rest] = filledCells(row);
    const sides = isWhole ? [first, rest.join(', ')].slice(0, columns.length) : sidesOf(row);
    return { row: row.number, cause, sides };
  };

  const entries: string[][] = [];
  const leftOut = titles.map((row) => leave(row, 'title'));
  if (header) leftOut.push(leave(header, 'header'));
  for (const row of body) {
    const fault = faultIn(row, sidesOf(row), table, columns);
    if (!fault && entries.length >= room) {
      leftOut.push(leave(row, 'full'));
      break;
    }
    if (fault) leftOut.push(leave(row, fault));
    else entries.push(sidesOf(row));
  }
  const [first, second] = header ? sidesOf(header).map(languageOfHeading) : [];
  const title = titles.length > 0 ? filledCells(titles[0]).join(', ') : undefined;
  return { entries, leftOut, languages: { first, second }, title };
}

function faultIn(
  row: Row,
  sides: string[],
  { header, width, body, repeatsHeader }: Table,
  columns: number[],
): LeftOut['cause'] | undefined {
  const known = row.fault ?? columns.map((column) => row.faults?.[column]).find(Boolean);
  if (known) return known;
  const isAsHeader = (column: number): boolean => row.cells[column] === header?.cells[column];
  if (header && repeatsHeader && columns.every(isAsHeader)) return 'header';
  if (row.cells.slice(width).some(Boolean)) return 'extra-parts';
  if (!sides.every(Boolean)) return 'no-partner';
  if (sides.some((side) => side.length > longestCardText)) return 'too-long';
  // A column of nothing but dates is meant.
  const isStrayDate = (column: number): boolean =>
    columns.includes(column) && !body.every(({ dates }) => dates?.includes(column));
  return row.dates?.some(isStrayDate) ? 'date' : undefined;
}
