import Papa from 'papaparse';
import { countryTags, languageName, languageTags } from './languages';
import type { Sheet } from './sheet';

export const plainHeadings = ['Word', 'Meaning'];

/** The apostrophe that keeps a spreadsheet from taking a cell for a formula. */
const formulaGuard = /^'(?='*[=+\-@])/;

/** A list as Export list writes it, every cell quoted. Nothing in one has to be guessed or tidied. */
export function sheetFromOwnCsv(text: string): Sheet | undefined {
  const [, ...headings] = /^"([^"]+)"(?:,"([^"]+)")?\r?\n/.exec(text) ?? [];
  const isOurs = (heading: string): boolean =>
    plainHeadings.includes(heading) ||
    [...languageTags, ...countryTags].some((tag) => languageName(tag) === heading);
  if (headings.length === 0 || !headings.filter(Boolean).every(isOurs)) return undefined;
  const csv = text.replaceAll('\r\n', '\n').trimEnd();
  const { data } = Papa.parse<string[]>(csv, { delimiter: ',', newline: '\n' });
  if (Papa.unparse(data, { quotes: true, newline: '\n' }) !== csv) return undefined;
  const rows = data.map((cells, index) => ({
    number: index + 1,
    cells: cells.map((cell) =>
      cell
        .replace(formulaGuard, '')
        .replace(/\p{Cc}+/gu, ' ')
        .trim(),
    ),
  }));
  return { name: '', rows, isOwnExport: true };
}
