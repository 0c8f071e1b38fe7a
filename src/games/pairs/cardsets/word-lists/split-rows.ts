import Papa from 'papaparse';
import { tidyCell, type Row } from './sheet';

/** Rows as a spreadsheet writes them, in which a quoted cell may hold delimiters and line breaks. */
export function splitDelimited(text: string, delimiter: string): Row[] {
  const whole = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A quotation mark that is just part of a phrase must not swallow the rows after it.
  const isSound =
    whole.errors.length === 0 &&
    !whole.data.some((cells) => cells.some((cell) => holdsRows(cell, delimiter)));
  return numbered(
    isSound ? whole.data : text.split('\n').map((line) => splitLine(line, delimiter)),
  );
}

/** What lies between two ditto marks, or two stray quotation marks, parses as one cell. */
function holdsRows(cell: string, delimiter: string): boolean {
  if (!cell.includes('\n')) return cell === '\t';
  const standsAlone = (next: string): boolean => next === '\n' || next === delimiter;
  if (standsAlone(cell[0]) && standsAlone(cell[cell.length - 1])) return true;
  // With a space after it, a delimiter is punctuation.
  const isDivided = (line: string): boolean =>
    line
      .split(delimiter)
      .slice(1)
      .some((part) => !part.startsWith(' '));
  const lines = cell.split('\n');
  return lines.slice(1).every(isDivided) || lines.slice(0, -1).every(isDivided);
}

function splitLine(line: string, delimiter: string): string[] {
  if (!line.includes('"') || line === '"\t"') return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.length === 0 ? (data.at(0) ?? []) : line.split(delimiter);
}

/** Rows as a person types them. Each is split by the first of the patterns that it has. */
export function splitTyped(text: string, ...patterns: (RegExp | string)[]): Row[] {
  return numbered(
    text.split('\n').map((line) => {
      const trimmed = line.trimStart();
      const pattern = patterns.find((candidate) => trimmed.split(candidate, 2).length > 1);
      return pattern ? trimmed.split(pattern) : [trimmed];
    }),
  );
}

/** Each side on a line of its own. An empty line ends a pair, so one lost line spoils no others. */
export function splitAlternateLines(text: string): Row[] {
  const rows: Row[] = [];
  let open: Row | undefined;
  for (const [index, cell] of text.split('\n').map(tidyCell).entries()) {
    if (cell && !open) {
      open = { number: index + 1, cells: [cell] };
      rows.push(open);
    } else {
      if (cell) open?.cells.push(cell);
      open = undefined;
    }
  }
  return rows;
}

function numbered(rows: string[][]): Row[] {
  return rows
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}
