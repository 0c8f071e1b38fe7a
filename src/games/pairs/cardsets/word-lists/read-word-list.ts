import { FileError } from '../../../../lib/file-error';
import { formatList, t } from '../../../../lib/words';
import { quoted } from '../set-names';
import { sheetsFromFile } from './from-file';
import { isHeading, whyLeftOut } from './left-out';
import type { ListSource, Sheet } from './sheet';
import { tableOf } from './table';
import { wordListOf } from './word-list';

/** The answers to what the editor would ask. Both count from 0. */
export interface ListChoices {
  /** A workbook's sheet, or one of the ways to split some text. */
  sheet?: number;
  columns?: [first: number, second: number];
}

const mostNamed = 5;

/**
 * The pairs in a .csv, .tsv, .txt or .xlsx file, without its title and header. One column gives each
 * word twice. Where the editor would ask, or leave out any other row, it rejects with the cause.
 */
export async function readWordList(
  bytes: Uint8Array,
  choices: ListChoices = {},
): Promise<[first: string, second: string][]> {
  const source = await sheetsFromFile(new Blob([new Uint8Array(bytes)]), choices.sheet);
  const table = tableOf(chosenSheet(source, choices.sheet));
  if (table.body.length === 0) throw new FileError(t('There are no words in it.'));
  const columns = choices.columns ?? table.columns;
  if (columns.length > 2) {
    const row = table.body.find(({ cells }) => cells[columns[2]]) ?? table.body[0];
    throw new FileError(
      t('Row {row} has more than two columns. Choose which two make the pairs.', {
        row: row.number,
      }),
    );
  }
  const { entries, leftOut } = wordListOf(table, columns);
  const faults = leftOut.filter((row) => !isHeading(row));
  if (faults.length > 0) throw new FileError(faults.slice(0, mostNamed).map(whyLeftOut).join(' '));
  return entries.map(([first, second = first]) => [first, second]);
}

function chosenSheet({ differBy, sheets }: ListSource, choice?: number): Sheet {
  if (choice !== undefined || sheets.length < 2)
    return sheets[choice ?? 0] ?? { name: '', rows: [] };
  const names = formatList(sheets.map(({ name }) => quoted(name)));
  throw new FileError(
    differBy === 'sheet'
      ? t('It has the sheets {names}. Choose one.', { names })
      : t('From row {row} on, {names} divide the rows equally well. Choose one.', {
          row: sheets[0].rows[0].number,
          names,
        }),
  );
}
