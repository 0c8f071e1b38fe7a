/** `number` is the one that a spreadsheet or a text editor shows beside it. */
export interface Row {
  number: number;
  cells: string[];
  /** The columns in which a spreadsheet holds a date, which may have been typed as a fraction. */
  dates?: number[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

/** A workbook's sheets, or each way in which some text could be split. Most lists have one. */
export interface ListSource {
  differBy: 'sheet' | 'separator';
  sheets: Sheet[];
}

/** Far more than a set holds, and few enough to try every separator on. */
export const mostRows = 5000;

/** One line, as a card shows it. Joiners and direction marks are part of the text, and stay. */
export function tidyCell(cell: string): string {
  return cell
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ \u200b]+|[ \u200b]+$/g, '');
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}
