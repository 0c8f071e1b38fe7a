import Papa from 'papaparse';
import { tidyCell, type Row } from './sheet';

/** The apostrophe that keeps a spreadsheet from taking a cell for a formula. */
const formulaGuard = /^'(?='*[=+\-@])/;

/** Rows as a spreadsheet writes them, in which a quoted cell may hold delimiters and line breaks. */
export function splitDelimited(text: string, delimiter: string): Row[] {
  const whole = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  // A quotation mark that is just part of a phrase must not swallow the rows after it.
  const rows =
    whole.errors.length === 0
      ? whole.data
      : text.split('\n').map((line) => splitLine(line, delimiter));
  return numbered(rows.map((cells) => cells.map((cell) => cell.replace(formulaGuard, ''))));
}

function splitLine(line: string, delimiter: string): string[] {
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.length === 0 ? (data.at(0) ?? []) : line.split(delimiter);
}

/** Rows as a person types them. Each is split by the first of the patterns that it has. */
export function splitTyped(text: string, ...patterns: RegExp[]): Row[] {
  return numbered(
    text.split('\n').map((line) => {
      const trimmed = line.trimStart();
      const pattern = patterns.find((candidate) => candidate.test(trimmed));
      return pattern ? trimmed.split(pattern) : [trimmed];
    }),
  );
}

function numbered(rows: string[][]): Row[] {
  return rows
    .map((cells, index) => ({ number: index + 1, cells: cells.map(tidyCell) }))
    .filter(({ cells }) => cells.some(Boolean));
}
