import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { rowsFromAnki } from './from-anki';
import { filledCells, mostRows, type ListSource, type Row, type Sheet } from './sheet';
import { splitDelimited, splitTyped } from './split-rows';

const equals = /\s=(?:\s|$)/;
const dash = /\s(?:--?|[–—]|->|→)(?:\s|$)/;

/** The rows of some pasted or saved text. It gives two sheets only if two separators fit equally. */
export function sheetsFromText(given: string): ListSource {
  const text = withRowsOnLines(
    given.replace(/^\ufeff/, '').replace(/\r+\n?|[\u2028\u2029]/g, '\n'),
  );
  if ((text.match(/^.*[^\s,;].*$/gm)?.length ?? 0) > mostRows) {
    throw new FileError(
      t('It has more than {limit, number} rows. Copy just the rows that you want.', {
        limit: mostRows,
      }),
    );
  }
  const declared = rowsFromAnki(text) ?? rowsAfterSepLine(text);
  return {
    differBy: 'separator',
    sheets: declared ? [{ name: '', rows: declared }] : likeliestSplits(text),
  };
}

/** Quizlet can put a semicolon between rows, and a word processor puts a tab after a row's number. */
function withRowsOnLines(text: string): string {
  const parts = text.trim().replace(/;$/, '').split(';');
  const isOneLine = !text.trim().includes('\n');
  if (isOneLine && parts.length > 1 && parts.every((part) => /[\t,]| - /.test(part))) {
    return parts.join('\n');
  }
  return text.replace(/^( *(?:\p{Nd}+[.)]|•))\t(?=[^\t\n]* [-–—=] [^\t\n]*$)/gmu, '$1 ');
}

/** Excel's way to name the delimiter. */
function rowsAfterSepLine(text: string): Row[] | undefined {
  const [line, delimiter] = /^"?sep=(.)"?[,;]*$/im.exec(text.split('\n', 1)[0]) ?? [];
  return line ? splitDelimited(text.slice(line.length), delimiter) : undefined;
}

/** Rows of nothing but separators, and lines drawn across the list. */
const emptyRow = /^(?:[ \t,;]*|[ |:]*[-=_`~]{3}[-=_`~|: \t,;]*|```\w+)$/gm;

function likeliestSplits(given: string): Sheet[] {
  const text = given.replace(emptyRow, '');
  const lines = text.split('\n').filter(Boolean);
  const unpadded = lines.every((line) => /[,;]$/.test(line)) ? text.replace(/[,;]+$/gm, '') : text;
  const tabs = {
    name: t('Tabs', {}, 'tab characters'),
    rows: withoutAligningTabs(splitDelimited(text, '\t')),
  };
  const semicolons = { name: t('Semicolons'), rows: splitDelimited(text, ';') };
  const commas = { name: t('Commas'), rows: splitDelimited(text, ',') };
  const bars = { name: t('Bars', {}, 'the character |'), rows: splitDelimited(text, '|') };
  // What is in a spreadsheet's quotation marks is one cell, whatever it holds.
  const isQuoted = /^"[^\n]*"[,;]\S|\S[,;]"[^\n]*"$/m.test(text);
  const typed = (isQuoted ? [] : [[equals], [dash], [equals, dash]]).map((patterns) => ({
    name: t('Dashes or equals signs'),
    rows: splitTyped(unpadded, ...patterns),
  }));
  if (fits(tabs)) return [tabs];

  // With a space after it, a comma or a semicolon is more likely to be punctuation.
  const bareSemicolons = isMostlyBare(unpadded, /;\S/) ? [semicolons] : [];
  const bareCommas = isMostlyBare(unpadded, /,\S/) ? [commas] : [];
  const firm = best([...bareSemicolons, ...typed, bars, ...bareCommas]);
  if (firm) {
    const isTied =
      typed.includes(firm) && bareCommas.length > 0 && splitCount(commas) === splitCount(firm);
    return isTied ? [firm, commas] : [firm];
  }
  const loose = [/=/, /:\s/].map((pattern) => ({ name: '', rows: splitTyped(text, pattern) }));
  const isPadded = ({ rows }: Sheet): boolean =>
    2 * rows.filter(({ cells }) => cells.length > 1).length > rows.length;
  return [best([semicolons, commas, ...loose]) ?? [semicolons, commas].find(isPadded) ?? tabs];
}

function isMostlyBare(text: string, bare: RegExp): boolean {
  const lines = text.split('\n').filter((line) => line.includes(bare.source[0]));
  return 2 * lines.filter((line) => bare.test(line)).length > lines.length;
}

function splitCount({ rows }: Sheet): number {
  return rows.filter((row) => filledCells(row).length > 1).length;
}

/** It splits at least half of the rows, not counting a few lines of title. */
function fits(sheet: Sheet): boolean {
  const count = splitCount(sheet);
  const titles = sheet.rows.findIndex((row) => filledCells(row).length > 1);
  return count > 0 && 2 * count >= sheet.rows.length - (count > 1 ? Math.min(titles, 4) : 0);
}

/** The one that splits most rows, and the earliest of those. */
function best(sheets: Sheet[]): Sheet | undefined {
  return sheets
    .filter(fits)
    .sort((a, b) => splitCount(b) - splitCount(a))
    .at(0);
}

/** A typist presses Tab until the words line up, where a spreadsheet gives each row as many. */
function withoutAligningTabs(rows: Row[]): Row[] {
  const pairs = rows.filter((row) => filledCells(row).length > 1);
  const isAligned =
    pairs.every((row) => filledCells(row).length === 2) &&
    pairs.some(({ cells }) => cells.length !== pairs[0].cells.length);
  return isAligned ? rows.map((row) => ({ ...row, cells: filledCells(row) })) : rows;
}
