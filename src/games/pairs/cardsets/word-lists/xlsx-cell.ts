import { dateToSerial, format, isDateFormat } from 'numfmt';
import { inScript } from './raised-text';
import type { CellFault } from './sheet';
import { childOf, isOn, type XmlElement } from './xlsx-package';

export interface ShownCell {
  text: string;
  isDate?: boolean;
  fault?: CellFault;
}

/** What the cells of every sheet refer to. */
export interface CellTables {
  strings: ShownCell[];
  /** The number format of each style, or the number of a built-in one. */
  formats: (string | number)[];
  /** Older Macs count days from 1904. */
  daysLate: number;
}

const general = 'General';
const isoDate = 'yyyy-mm-dd';

/** The formats that a file names only by number. Dates that differ by country are ISO's. */
// prettier-ignore
const builtInFormats: Partial<Record<number, string>> = {
  1: '0', 2: '0.00', 3: '#,##0', 4: '#,##0.00',
  5: '$#,##0;($#,##0)', 6: '$#,##0;($#,##0)', 7: '$#,##0.00;($#,##0.00)', 8: '$#,##0.00;($#,##0.00)',
  9: '0%', 10: '0.00%', 11: '0.00E+00', 12: '# ?/?', 13: '# ??/??',
  14: isoDate, 15: 'd-mmm-yy', 16: 'd-mmm', 17: 'mmm-yy',
  18: 'h:mm AM/PM', 19: 'h:mm:ss AM/PM', 20: 'h:mm', 21: 'h:mm:ss', 22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)', 38: '#,##0;(#,##0)', 39: '#,##0.00;(#,##0.00)', 40: '#,##0.00;(#,##0.00)',
  41: '#,##0;(#,##0);"-"', 42: '$ #,##0;$ (#,##0);$ "-"',
  43: '#,##0.00;(#,##0.00);"-"', 44: '$ #,##0.00;$ (#,##0.00);$ "-"',
  45: 'mm:ss', 46: '[h]:mm:ss', 47: 'mm:ss.0', 48: '##0.0E+0',
  // Chinese, Japanese and Korean
  27: isoDate, 28: isoDate, 29: isoDate, 30: isoDate, 31: isoDate, 32: 'h:mm', 33: 'h:mm:ss',
  34: 'yyyy-mm', 35: 'mm-dd', 36: isoDate, 50: isoDate, 51: isoDate, 52: 'yyyy-mm', 53: 'mm-dd',
  54: isoDate, 55: 'yyyy-mm', 56: 'mm-dd', 57: 'yyyy-mm', 58: 'mm-dd',
  // Thai
  59: '0', 60: '0.00', 61: '#,##0', 62: '#,##0.00', 63: '"฿"#,##0;("฿"#,##0)', 64: '"฿"#,##0;("฿"#,##0)',
  65: '"฿"#,##0.00;("฿"#,##0.00)', 66: '"฿"#,##0.00;("฿"#,##0.00)', 67: '0%', 68: '0.00%',
  69: '# ?/?', 70: '# ??/??', 71: isoDate, 72: 'd-mmm-yy', 73: 'd-mmm', 74: 'mmm-yy', 75: 'h:mm',
  76: 'h:mm:ss', 77: 'yyyy-mm-dd h:mm', 78: 'mm:ss', 79: '[h]:mm:ss', 80: 'mm:ss.0', 81: isoDate,
};
/** Dates in Japan and Korea, but times of day in China. */
const datesOrTimes: Partial<Record<number, string>> = {
  34: 'h:mm',
  35: 'h:mm:ss',
  55: 'h:mm',
  56: 'h:mm:ss',
};
/** Some programs store a formula's error as its text. */
const errorValue = /^(?:#N\/A|#[A-Z][A-Z/\d_]+[!?]|Err:\d+)$/;

export function formatsOf(lists: XmlElement[]): CellTables['formats'] {
  const entries = (list: string): XmlElement['attributes'][] =>
    lists.find(({ name }) => name === list)?.children.map(({ attributes }) => attributes) ?? [];
  const own = new Map(entries('numFmts').map((entry) => [entry.numFmtId, entry.formatCode]));
  return entries('cellXfs').map(({ numFmtId }) => own.get(numFmtId) ?? Number(numFmtId));
}

/** Without the readings that Japanese Excel keeps beside a word. */
export function shownString(string?: XmlElement): ShownCell {
  const shown: ShownCell = { text: '' };
  for (const run of string?.children ?? []) {
    if (run.name !== 't' && run.name !== 'r') continue;
    const text = unescaped((childOf(run, 't') ?? run).text);
    const font = childOf(run, 'rPr');
    const script = childOf(font, 'vertAlign')?.attributes.val;
    const strike = childOf(font, 'strike');
    const isShifted = script === 'superscript' || script === 'subscript';
    const piece = isShifted ? inScript(text, script) : { text, isExact: true };
    shown.text += piece.text;
    if (!piece.isExact || (strike && isOn(strike.attributes.val ?? '1')))
      shown.fault = 'formatting';
  }
  return shown;
}

function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}

export function shownCell(cell: XmlElement, tables: CellTables): ShownCell {
  const { t: type = 'n', s: style = '0' } = cell.attributes;
  const value = childOf(cell, 'v')?.text;
  const formula = childOf(cell, 'f')?.text;
  if (type === 'inlineStr') return shownString(childOf(cell, 'is'));
  // A formula that was never worked out has only what was typed.
  if (!value) return { text: formula && type === 'n' ? `=${formula}` : '' };
  if (type === 'e' || errorValue.test(value)) return { text: value, fault: 'error' };
  if (type === 's') return tables.strings[Number(value)] ?? { text: '#REF!', fault: 'error' };
  if (type === 'b') return { text: format(general, isOn(value)) };
  const code = tables.formats[Number(style)] ?? 0;
  if (type === 'n') return shownNumber(Number(value), code, tables.daysLate);
  if (type !== 'd') return { text: unescaped(value) };
  const parts = (value.includes('-') ? value : `1900-01-00T${value}`).match(/\d+/g) ?? [];
  return shownNumber(dateToSerial(parts.map(Number)) ?? NaN, code || isoDate, 0);
}

function shownNumber(number: number, code: string | number, daysLate: number): ShownCell {
  const pattern =
    typeof code === 'string'
      ? code
      : ((number < 1 ? datesOrTimes[code] : undefined) ?? builtInFormats[code] ?? general);
  const words = /"[^"]*"|\[[^\]]*\]|\\./g;
  const isDate = isDateFormat(pattern) && /[dye]|mmm/i.test(pattern.replace(words, ''));
  const text = format(pattern, number + (isDate ? daysLate : 0), { throws: false });
  const isShown = Number.isFinite(number) && !/^#+$/.test(text);
  return isShown ? { text, isDate } : { text: String(number), fault: 'formatting' };
}
