import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { divide, withRowsOnLines } from './divide';
import type { Dividers } from './dividers';
import { rowsFromAnki } from './from-anki';
import { likelyRowDivider, likelySplits } from './likely-dividers';
import { sheetFromOwnCsv } from './own-csv';
import { mostRows, type ListSource, type Row, type Sheet } from './sheet';
import { splitDelimited } from './split-rows';

const largestTextMegabytes = 2;

export function checkTextSize(bytes: number): void {
  if (bytes > largestTextMegabytes * 1e6) {
    throw new FileError(
      t('It is larger than {limit, number} MB. Copy just the rows that you want.', {
        limit: largestTextMegabytes,
      }),
    );
  }
}

/** Pasted or typed text, which has the limits of a file. */
export function sheetsFromPaste(text: string): ListSource {
  checkTextSize(new Blob([text]).size);
  return { ...sheetsFromText(text), decodings: [{ text, confidence: 1 }] };
}

/** The rows of some text, by the dividers that are `named`. If the others are in doubt, each way. */
export function sheetsFromText(given: string, named: Partial<Dividers> = {}): ListSource {
  return { differBy: 'separator', sheets: splits(given.replace(/^\ufeff/, ''), named) };
}

function splits(given: string, named: Partial<Dividers>): Sheet[] {
  const text = given
    .replace(/\r+\n?|[\u2028\u2029]/g, '\n')
    // A word processor puts a tab after a row's number.
    .replace(/^( *(?:\p{Nd}+[.)]|•))\t(?=[^\t\n]*$)(?=.* [-–—=] )/gmu, '$1 ');
  const rows = named.rows ?? likelyRowDivider(text);
  const lines = withRowsOnLines(text, { rows, sides: 'line' }).split('\n');
  if (lines.filter((line) => /[^\s,;]/.test(line)).length > mostRows) {
    throw new FileError(
      t('It has more than {limit, number} rows. Copy just the rows that you want.', {
        limit: mostRows,
      }),
    );
  }
  if (named.sides) return [divide(text, { sides: named.sides, rows })];
  if (named.rows) return likelySplits(text, rows);
  const own = sheetFromOwnCsv(given);
  if (own) return [own];
  const declared = rowsFromAnki(text) ?? rowsAfterSepLine(text);
  return declared ? [{ name: '', rows: declared }] : likelySplits(text, rows);
}

/** Excel's way to name the delimiter. */
function rowsAfterSepLine(text: string): Row[] | undefined {
  const [line, delimiter] = /^"?sep=(.)"?[,;]*$/im.exec(text.split('\n', 1)[0]) ?? [];
  return line ? splitDelimited(text.slice(line.length), delimiter) : undefined;
}
