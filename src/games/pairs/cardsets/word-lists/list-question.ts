import { FileError } from '../../../../lib/file-error';
import type { Dividers } from './dividers';
import { sheetsFromText } from './from-text';
import { certainColumns, likelyColumns } from './likely-columns';
import type { ListSource, Sheet } from './sheet';
import { tableOf, withoutMarks, type Table } from './table';

/** What the player has said about a list. For the rest, the likeliest answer stands. */
export interface Answers extends Partial<Dividers> {
  decoding?: number;
  sheet?: number;
  /** The chosen sheet of a workbook, once it has been read. */
  readSheet?: Sheet;
  columns?: number[];
  keepsMarks?: boolean;
}

/** A list as some answers read it. */
export interface Reading {
  /** The sheets, or ways to divide the text, that have words in them. */
  sheets: Sheet[];
  sheet: Sheet;
  table: Table;
  columns: number[];
  keepsMarks: boolean;
  /** Why it cannot be read in this way. */
  problem?: string;
}

export function readingOf(source: ListSource, answers: Answers = {}): Reading {
  const { sheets: all, problem } = sheetsFor(source, answers);
  const sheets = all
    .map((sheet, place) => (place === (answers.sheet ?? 0) && answers.readSheet) || sheet)
    .filter((sheet) => source.workbook !== undefined || tableOf(sheet).columns.length > 0);
  const sheet = sheets.at(answers.sheet ?? 0) ?? { name: '', rows: [] };
  const marked = tableOf(sheet);
  const keepsMarks = answers.keepsMarks ?? !marked.marks?.areLikely;
  const table = keepsMarks ? marked : withoutMarks(marked);
  const columns = answers.columns ?? likelyColumns(table);
  return { sheets, sheet, table, columns, keepsMarks, problem };
}

function sheetsFor(
  source: ListSource,
  { decoding = 0, sides, rows }: Answers,
): Pick<Reading, 'sheets' | 'problem'> {
  if (!source.decodings || !(decoding || sides || rows)) return source;
  try {
    return sheetsFromText(source.decodings[decoding].text, { sides, rows });
  } catch (error) {
    if (error instanceof FileError) return { sheets: [], problem: error.message };
    throw error;
  }
}

export function needsAsking({ decodings = [] }: ListSource, { sheets, table }: Reading): boolean {
  const hasDoubtfulMarks = table.marks?.areSure === false;
  return decodings.length > 1 || sheets.length > 1 || hasDoubtfulMarks || !certainColumns(table);
}

/** An answer that changes the table undoes the choice of its columns. */
export function withAnswer(answers: Answers, answer: Answers): Answers {
  const keepsTable = 'keepsMarks' in answer || 'decoding' in answer;
  const unread = 'sheet' in answer && { readSheet: undefined };
  return { ...answers, ...unread, ...(!keepsTable && { columns: undefined }), ...answer };
}

/** For each encoding, a few of the words that tell it from the others. */
export function wordsEachWay({ decodings = [] }: ListSource): string[] {
  if (decodings.length < 2) return [];
  const words = decodings.map(({ text }) => new Set(text.split(/[\s,;"|]+/)));
  const sharers = (word: string): number => words.filter((some) => some.has(word)).length;
  return words.map((some) =>
    [...some]
      .filter((word) => sharers(word) < words.length)
      .sort((a, b) => sharers(a) - sharers(b))
      .slice(0, 3)
      .map((word) => word.slice(0, 20))
      .join(', '),
  );
}
