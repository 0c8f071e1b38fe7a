import type { Decoding } from '../../../../lib/text';
import type { Dividers } from './dividers';

/** Why a cell cannot reach a card as its author saw it. */
export type CellFault = 'error' | 'hidden-cell' | 'picture' | 'sound' | 'formatting';

/** `number` is the one that a spreadsheet or a text editor shows beside it. */
export interface Row {
  number: number;
  cells: string[];
  /** The columns in which a spreadsheet holds a date, which may have been typed as a fraction. */
  dates?: number[];
  /** Why the file itself says that this row is no pair. */
  fault?: 'hidden' | 'header';
  /** By column. Each counts only if its column is chosen. */
  faults?: (CellFault | undefined)[];
}

export interface Sheet {
  name: string;
  rows: Row[];
  /** How it was split, if it came from text that does not declare that itself. */
  dividers?: Dividers;
  /** Pairs wrote it: a header, and then nothing but cards. */
  isOwnExport?: boolean;
}

/** A workbook's sheets, or each way in which some text could be split. Most lists have one. */
export interface ListSource {
  differBy: 'sheet' | 'separator';
  sheets: Sheet[];
  /** Its text, in each encoding that fits. The sheets are from the first. A workbook has none. */
  decodings?: Decoding[];
  /** A workbook of several sheets. Only one has its rows, and any other is read from this. */
  workbook?: Blob;
}

/** Far more than a set holds, and few enough to try every separator on. */
export const mostRows = 5000;

/** One line, as a card shows it. Joiners and direction marks are part of the text, and stay. */
export function tidyCell(cell: string): string {
  return cell
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/^[ \u200b]+|([^ \u200b])[ \u200b]+$/g, '$1');
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(Boolean);
}
