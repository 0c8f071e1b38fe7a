import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { readZip } from '../../../../lib/zip/read-zip';
import type { SourceFile } from '../../../../lib/zip/source-file';
import { tidyCell, type CellFault, type ListSource, type Row } from './sheet';
import { formatsOf, shownCell, shownString, type CellTables } from './xlsx-cell';
import {
  elementsOf,
  isOn,
  isTooLarge,
  relationshipsOf,
  visitElements,
  xmlOf,
  type XmlElement,
} from './xlsx-package';

const mostMegabytesOfSheets = 100;
/** A sheet that is any larger is taken to have something in it, without being unpacked. */
const largestEmptySheet = 100_000;
const mostColumns = 50;

/**
 * Names each visible sheet that has something in it. Only the `wanted` one, or the first, is given its
 * rows, with the cells as the spreadsheet shows them.
 */
export async function sheetsFromXlsx(zip: Blob, wanted?: number): Promise<ListSource> {
  const files = await readZip(zip);
  const main = (await relationshipsOf(files)).find(({ kind }) => kind === 'officeDocument')?.part;
  const index = await elementsOf(main, 'sheet', 'workbookPr');
  if (!main || !index.some(({ name }) => name === 'sheet')) {
    throw new FileError(t('It is not an Excel workbook. Save it as .xlsx or .csv.'));
  }
  const links = await relationshipsOf(files, main.path);
  const visible = index
    .filter(({ name, attributes }) => name === 'sheet' && !/hidden/i.test(attributes.state ?? ''))
    .flatMap(({ attributes: { id, name = '' } }) => {
      const link = links.find((candidate) => candidate.id === id);
      if (!link?.part) {
        throw new FileError(t('The workbook is damaged: one of its sheets is missing.'));
      }
      return link.kind === 'worksheet' ? [{ name, part: link.part }] : [];
    });
  if (visible.reduce((sum, { part }) => sum + part.size, 0) > mostMegabytesOfSheets * 1e6) {
    throw new FileError(
      t('Its sheets unpack to more than {limit, number} MB. Copy just the rows that you want.', {
        limit: mostMegabytesOfSheets,
      }),
    );
  }

  const partOf = (kind: string): SourceFile | undefined =>
    links.find((link) => link.kind === kind)?.part;
  const tables: CellTables = {
    strings: [],
    formats: formatsOf(await elementsOf(partOf('styles'), 'numFmts', 'cellXfs')),
    daysLate: index.some(({ attributes }) => isOn(attributes.date1904)) ? 1462 : 0,
  };
  visitElements(await xmlOf(partOf('sharedStrings')), ['si'], (string) =>
    tables.strings.push(shownString(string)),
  );
  const sheets: ListSource['sheets'] = [];
  for (const { name, part } of visible) {
    if (await isEmpty(part)) continue;
    // Until a sheet is chosen, one that is too large must not keep the others from being offered.
    const isRead = sheets.length === (wanted ?? 0) && (wanted !== undefined || !isTooLarge(part));
    sheets.push({ name, rows: isRead ? rowsOf(await xmlOf(part), tables) : [] });
  }
  if (wanted === undefined && sheets.length === 1 && visible.some(({ part }) => isTooLarge(part))) {
    return sheetsFromXlsx(zip, 0);
  }
  return { differBy: 'sheet', sheets, workbook: sheets.length > 1 ? zip : undefined };
}

async function isEmpty(sheet: SourceFile): Promise<boolean> {
  return sheet.size <= largestEmptySheet && !/<(?:\w+:)?(?:v|is|f)[\s>]/.test(await xmlOf(sheet));
}

function rowsOf(xml: string, tables: CellTables): Row[] {
  const rows: Row[] = [];
  const hidden = new Array<boolean>(mostColumns).fill(false);
  let number = 0;
  visitElements(xml, ['col', 'row'], (element) => {
    const { r, min, max, ht, width } = element.attributes;
    const isHidden = isOn(element.attributes.hidden) || Number(ht ?? width) === 0;
    if (element.name === 'col') {
      if (isHidden) hidden.fill(true, Number(min) - 1, Number(max));
      return;
    }
    number = Number(r) || number + 1;
    const row: Row = {
      number,
      ...cellsOf(element, tables),
      fault: isHidden ? 'hidden' : undefined,
    };
    if (row.cells.length > 0) rows.push(row);
  });
  return withHiddenColumns(rows, hidden);
}

function cellsOf(row: XmlElement, tables: CellTables): Pick<Row, 'cells' | 'dates' | 'faults'> {
  const cells: string[] = [];
  const dates: number[] = [];
  const faults: CellFault[] = [];
  let column = -1;
  for (const cell of row.children.filter(({ name }) => name === 'c')) {
    column = columnOf(cell.attributes.r) ?? column + 1;
    if (column >= mostColumns) break;
    const { text, isDate, fault } = shownCell(cell, tables);
    const tidied = tidyCell(text);
    if (!tidied) continue;
    cells[column] = tidied;
    if (isDate) dates.push(column);
    if (fault) faults[column] = fault;
  }
  return { cells, dates, faults };
}

/**
 * Gives every row the same width. A hidden column is passed over if two others are in view. If not,
 * it may hold the answers, so its rows are left out rather than made into twins.
 */
function withHiddenColumns(rows: Row[], hidden: boolean[]): Row[] {
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const columns = Array.from({ length: width }, (_, column) => column);
  const inView = columns.filter((at) => !hidden[at] && rows.some(({ cells }) => cells[at]));
  for (const row of rows) {
    const { cells, faults } = row;
    row.cells = columns.map((at) => (hidden[at] && inView.length > 1 ? '' : (cells[at] ?? '')));
    row.faults = columns.map((at) => (hidden[at] && row.cells[at] ? 'hidden-cell' : faults?.[at]));
  }
  return rows;
}

function columnOf(address = ''): number | undefined {
  const letters = [...address.replace(/\d+$/, '')];
  if (letters.length === 0) return undefined;
  return letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}
