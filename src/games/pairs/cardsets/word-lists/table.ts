import { isTypedByHand } from './divide';
import { looksLikeHeader, namesRowNumbers } from './headers';
import { isCounting, rowMarksOf, type RowMarks } from './row-marks';
import { filledCells, type Row, type Sheet } from './sheet';

/** A sheet, sorted into what stands above the list and the list itself. */
export interface Table {
  titles: Row[];
  header?: Row;
  body: Row[];
  /** Those with words in them: not the empty ones, nor one of row numbers. */
  columns: number[];
  /** How many cells a row should have. One with more has a separator in its text. */
  width: number;
  marks?: RowMarks;
  /** The header may come again, as it does on each page of a printed list. */
  repeatsHeader: boolean;
}

const mostTitles = 6;
const rowNumber = /^(0|[1-9]\d*)[.)]?$/;

export function tableOf(sheet: Sheet): Table {
  const rows = sheet.rows.filter((row) => filledCells(row).length > 0);
  const start = sheet.isOwnExport ? 0 : startOf(rows);
  const [top, ...rest] = rows.slice(start);
  const header = top && (sheet.isOwnExport || isHeader(top, rest)) ? top : undefined;
  const body = header ? rest : rows.slice(start);
  const width = Math.max(usualWidth(body), header?.cells.length ?? 0);
  const filled = new Set<number>();
  for (const { cells } of body) cells.forEach((cell, column) => cell && filled.add(column));
  const columns = [...filled].filter((column) => column < width).sort((a, b) => a - b);
  if (holdsRowNumbers(body, columns, header)) columns.shift();
  const marks = sheet.isOwnExport ? undefined : rowMarksOf(body, columns[0], isTypedByHand(sheet));
  const titles = rows.slice(0, start);
  return { titles, header, body, columns, width, marks, repeatsHeader: !sheet.isOwnExport };
}

export function withoutMarks(table: Table): Table {
  return { ...table, body: table.marks?.unmarked ?? table.body };
}

/** Where the header is, or else the first pair. */
function startOf(rows: Row[]): number {
  const followsGap = (index: number): boolean => rows[index].number > rows[index - 1].number + 1;
  const gaps = rows.map((_, index) => index).filter((index) => index > 0 && followsGap(index));
  const firstGap = gaps.at(0) ?? Infinity;
  const firstSplit = rows.findIndex((row) => filledCells(row).length > 1);
  if (firstSplit < 0) {
    const isTitled = gaps.length === 1 && firstGap === 1 && rows.length > 2;
    return isTitled ? 1 : 0;
  }
  // A title may have a separator in it, but then a gap and a header follow.
  const isHeaderAfterGap =
    firstGap <= mostTitles &&
    firstGap > firstSplit &&
    filledCells(rows[firstGap]).length > 1 &&
    looksLikeHeader(rows[firstGap]) &&
    !rows.slice(firstSplit, firstGap).some(looksLikeHeader);
  if (isHeaderAfterGap) return firstGap;
  return firstSplit <= mostTitles ? firstSplit : 0;
}

function isHeader(top: Row, rest: Row[]): boolean {
  if (rest.length === 0) return looksLikeHeader(top);
  // In a list of languages, the first is no more a header than the second.
  if (looksLikeHeader(top)) return !rest.slice(0, 2).every(looksLikeHeader);
  const column = rest[0].cells.findIndex(Boolean);
  const isOverNumbers = rest.length > 1 && filledCells(rest[0]).length > 2 && counts(rest, column);
  return isOverNumbers && !rowNumber.test(top.cells[column] ?? '');
}

function usualWidth(rows: Row[]): number {
  const split = rows.filter((row) => filledCells(row).length > 1);
  const tally = new Map<number, number>();
  for (const { cells } of split.length > 0 ? split : rows) {
    tally.set(cells.length, (tally.get(cells.length) ?? 0) + 1);
  }
  return [...tally].sort(([a, often], [b, oftener]) => oftener - often || a - b).at(0)?.[0] ?? 0;
}

/** Beside one other column, 1, 2, 3 are the words to learn, unless a header says otherwise. */
function holdsRowNumbers(body: Row[], columns: number[], header?: Row): boolean {
  const isNamed = namesRowNumbers(header?.cells[columns[0]] ?? '');
  if (columns.length < (isNamed ? 2 : 3)) return false;
  return isNamed || counts(body, columns[0]);
}

function counts(rows: Row[], column: number): boolean {
  const split = rows.filter((row) => filledCells(row).length > 1);
  return isCounting(split.map(({ cells }) => rowNumber.exec(cells[column] ?? '')?.[1]));
}

/** As a spreadsheet letters it. */
export function columnLetter(column: number): string {
  const letter = (10 + (column % 26)).toString(36).toUpperCase();
  return column < 26 ? letter : columnLetter(Math.floor(column / 26) - 1) + letter;
}
