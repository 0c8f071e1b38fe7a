import { DomUtils, parseDocument } from 'htmlparser2';
import { format, isDateFormat } from 'numfmt';
import { FileError } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import { readZip } from '../../../../lib/zip/read-zip';
import { tidyCell, type ListSource, type Row } from './sheet';

type Element = ReturnType<typeof DomUtils.findAll>[number];
type Parent = Pick<Element, 'children'>;

interface Workbook {
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  /** Older Macs count days from 1904. */
  daysLate: number;
}

const largestPartMegabytes = 8;
const mostColumns = 50;
const general = 'General';

/** The formats that a file names only by number. 14 and 22 differ by country, so they are ISO's. */
// prettier-ignore
const builtInFormats: Partial<Record<string, string>> = {
  1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00', 9: '0%', 10: '0.00%', 11: '0.00E+00',
  12: '# ?/?', 13: '# ??/??', 14: 'yyyy-mm-dd', 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy',
  18: 'h:mm AM/PM', 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss', 46: '[h]:mm:ss', 55: 'yyyy-mm', 56: 'mm-dd', 57: 'yyyy-mm', 58: 'mm-dd',
};

/** Each visible sheet that has something in it, with its cells as the spreadsheet shows them. */
export async function sheetsFromXlsx(zip: Blob): Promise<ListSource> {
  const files = await readZip(zip);
  async function part(name: string): Promise<Parent> {
    const file = files.find(({ path }) => path === `xl/${name}`);
    if (file && file.size > largestPartMegabytes * 1e6) {
      throw new FileError(
        t('It has a sheet of more than {limit, number} MB. Copy just the rows that you want.', {
          limit: largestPartMegabytes,
        }),
      );
    }
    return parseDocument(file ? await (await file.open()).text() : '', { xmlMode: true });
  }

  const index = await part('workbook.xml');
  if (all(index, 'sheet').length === 0) {
    throw new FileError(t('It is not an Excel workbook. Save it as .xlsx or .csv.'));
  }
  const links = all(await part('_rels/workbook.xml.rels'), 'Relationship');
  const workbook: Workbook = {
    strings: all(await part('sharedStrings.xml'), 'si').map(textOf),
    formats: formatsOf(await part('styles.xml')),
    daysLate: /1|true/.test(all(index, 'workbookPr').at(0)?.attribs.date1904 ?? '') ? 1462 : 0,
  };
  const sheets: ListSource['sheets'] = [];
  for (const { attribs } of all(index, 'sheet')) {
    if (/hidden/i.test(attribs.state ?? '')) continue;
    const [, id] = Object.entries(attribs).find(([name]) => name.endsWith(':id')) ?? [];
    const target = links.find((link) => link.attribs.Id === id)?.attribs.Target ?? '';
    const rows = rowsOf(await part(target.replace(/^\/?xl\//, '')), workbook);
    if (rows.length > 0) sheets.push({ name: attribs.name, rows });
  }
  return { differBy: 'sheet', sheets };
}

/** Some programs put a prefix on every element's name. */
function all({ children }: Parent, name: string): Element[] {
  return DomUtils.findAll((element) => element.name.replace(/^.*:/, '') === name, children);
}

/** Without the readings that Japanese Excel keeps beside a word. */
function textOf(element: Element): string {
  const readings = all(element, 'rPh').flatMap((reading) => all(reading, 't'));
  const pieces = all(element, 't').filter((piece) => !readings.includes(piece));
  return DomUtils.textContent(pieces).replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

function formatsOf(styles: Parent): string[] {
  const own = new Map(
    all(styles, 'numFmts')
      .flatMap((list) => all(list, 'numFmt'))
      .map(({ attribs }) => [attribs.numFmtId, attribs.formatCode]),
  );
  return all(styles, 'cellXfs')
    .flatMap((list) => all(list, 'xf'))
    .map(({ attribs }) => own.get(attribs.numFmtId) ?? builtInFormats[attribs.numFmtId] ?? general);
}

function rowsOf(sheet: Parent, workbook: Workbook): Row[] {
  const rows: Row[] = [];
  let number = 0;
  for (const row of all(sheet, 'row')) {
    number = Number(row.attribs.r) || number + 1;
    const cells = new Array<string>(mostColumns).fill('');
    const dates: number[] = [];
    let column = -1;
    for (const cell of all(row, 'c')) {
      column = columnOf(cell.attribs.r) ?? column + 1;
      if (column >= mostColumns) break;
      const { text, isDate } = shownIn(cell, workbook);
      cells[column] = tidyCell(text);
      if (isDate) dates.push(column);
    }
    if (cells.some(Boolean)) rows.push({ number, cells, dates });
  }
  return rows;
}

function columnOf(address = ''): number | undefined {
  const letters = [...address.replace(/\d+$/, '')];
  if (letters.length === 0) return undefined;
  return letters.reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
}

function shownIn(cell: Element, workbook: Workbook): { text: string; isDate?: boolean } {
  const { t: type = 'n', s: style = '0' } = cell.attribs;
  const value = DomUtils.textContent(all(cell, 'v'));
  const formula = DomUtils.textContent(all(cell, 'f'));
  if (type === 'inlineStr') return { text: textOf(cell) };
  // A formula that was never worked out has only what was typed.
  if (!value) return { text: formula && type === 'n' ? `=${formula}` : '' };
  if (type === 's') return { text: workbook.strings[Number(value)] ?? '' };
  if (type === 'b') return { text: format(general, value === '1') };
  if (type !== 'n') return { text: value };
  const pattern = workbook.formats[Number(style)] ?? general;
  const isDate = isDateFormat(pattern) && /[dy]/i.test(pattern);
  const number = Number(value) + (isDate ? workbook.daysLate : 0);
  return { text: format(pattern, number, { throws: false }), isDate };
}
