import { dividerName, type Dividers, type SideDivider } from './dividers';
import { filledCells, type Row, type Sheet } from './sheet';
import { splitAlternateLines, splitDelimited, splitTyped } from './split-rows';

const equals = /\s=(?:\s|$)/;
const dash = /\s(?:--?|[–—]|->|→)(?:\s|$)/;
const aligningSpaces = /[^\S\n]{2,}|\u3000/;
/** Rows of nothing but separators, and lines drawn across the list. */
const emptyRow = /^(?:[ \t,;]*|[ |:]*[-=_`~]{3}[-=_`~|: \t,;]*|```\w+)$/gm;

export function divide(text: string, dividers: Dividers): Sheet {
  const rows = splitSides(withRowsOnLines(text, dividers), dividers.sides);
  return { name: dividerName(dividers.sides), rows, dividers };
}

/** Whether a person wrote the rows, where a spreadsheet would have put each cell as it was shown. */
export function isTypedByHand({ dividers }: Sheet): boolean {
  const bySpreadsheet: SideDivider[] = ['tab', 'comma', 'semicolon'];
  return dividers !== undefined && !bySpreadsheet.includes(dividers.sides);
}

export function withRowsOnLines(text: string, { rows, sides }: Dividers): string {
  if (typeof rows === 'object') return rows.text ? text.replaceAll(rows.text, '\n') : text;
  // Beside bare semicolons, one with a space after it is punctuation.
  if (rows === 'semicolon') return text.replace(/;\S/.test(text) ? /;(?! )/g : /;/g, '\n');
  const lines = text.replace(emptyRow, '');
  return rows === 'emptyLine' && sides !== 'line'
    ? lines.replace(/\n(\n*)/g, (_, gap) => (gap ? '\n' : ' '))
    : lines;
}

/** Without the commas or semicolons that a spreadsheet puts after every line of a typed list. */
export function unpadded(text: string): string {
  const isPadded = text.split('\n').every((line) => /[,;]$|^$/.test(line));
  return isPadded ? text.replace(/(^|[^,;])[,;]+$/gm, '$1') : text;
}

function splitSides(text: string, divider: SideDivider): Row[] {
  switch (divider) {
    case 'tab':
      return withoutAligningTabs(splitDelimited(text, '\t'));
    case 'comma':
      return splitDelimited(text, ',');
    case 'semicolon':
      return splitDelimited(text, ';');
    case 'dash':
      return splitTyped(unpadded(text), equals, dash);
    case 'spaces':
      return splitTyped(text.replace(/^( *\d+[.)]) +/gm, '$1 '), aligningSpaces).map(
        withoutEmptyCells,
      );
    case 'line':
      return splitAlternateLines(text);
    case 'none':
      return splitDelimited(text, '\t').map((row) => ({
        ...row,
        cells: [filledCells(row).join(' ')],
      }));
    default:
      if (divider.text === '|') return splitDelimited(text, '|');
      return divider.text ? splitTyped(text, divider.text) : splitTyped(text);
  }
}

function withoutEmptyCells(row: Row): Row {
  return { ...row, cells: filledCells(row) };
}

/** A typist presses Tab until the words line up, where a spreadsheet gives each row as many. */
function withoutAligningTabs(rows: Row[]): Row[] {
  const pairs = rows.filter((row) => filledCells(row).length > 1);
  const isAligned =
    pairs.every((row) => filledCells(row).length === 2) &&
    pairs.some(({ cells }) => cells.length !== pairs[0].cells.length);
  return isAligned ? rows.map(withoutEmptyCells) : rows;
}
