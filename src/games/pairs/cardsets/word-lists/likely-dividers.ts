import { divide, unpadded, withRowsOnLines } from './divide';
import type { RowDivider, SideDivider } from './dividers';
import { filledCells, type Sheet } from './sheet';

/** Signs between two words, other than those that sentences and the usual dividers are made of. */
const signs = /\S\s?((?:(?![.,;'’"“”„«»!?¿¡()[\]])[\p{P}\p{S}]){1,3})(?=\s?\S)/gu;
const scripts = [/\p{sc=Latin}/u, /\p{sc=Cyrillic}/u, /\p{sc=Greek}/u];
const germanNoun = / \p{Lu}/u;
const englishStart = /^(?:the|an?|to) /i;
/** What one side of a list often has and the other lacks. */
const traits = [...scripts, germanNoun, englishStart, /^\p{Lu}/u, /\S \S/, /\?$/, /\d/];

/** Quizlet can put the whole list on one line, with a semicolon after each row. */
export function likelyRowDivider(text: string): RowDivider {
  if (text.trim().includes('\n')) return 'line';
  const rows = withRowsOnLines(text.trim(), { rows: 'semicolon', sides: 'none' }).split('\n');
  const divided = rows.filter((row) => /[\t,]| [-=] /.test(row)).length;
  return divided > 1 && 2 * divided > rows.filter(Boolean).length ? 'semicolon' : 'line';
}

/** The ways to divide the sides, the likeliest first. More than one means that it is in doubt. */
export function likelySplits(given: string, rows: RowDivider): Sheet[] {
  const by = (sides: SideDivider): Sheet => divide(given, { sides, rows });
  const tabs = by('tab');
  if (fits(tabs)) return [tabs];

  const text = unpadded(withRowsOnLines(given, { sides: 'none', rows }));
  const [semicolons, commas, dashes] = [by('semicolon'), by('comma'), by('dash')];
  // What is in a spreadsheet's quotation marks is one cell, whatever it holds.
  const isQuoted = /^"[^\n]*"[,;]\S|^(?=[^\n]*"$)[^\n]*\S[,;]"./m.test(text);
  // With a space after it, a comma or a semicolon is more likely to be punctuation.
  const bareSemicolons = isMostlyBare(text, /;\S/) ? [semicolons] : [];
  const bareCommas = isMostlyBare(text, /,\S/) ? [commas] : [];
  const firm = best([
    ...bareSemicolons,
    ...(isQuoted ? [] : [dashes]),
    by({ text: '|' }),
    ...bareCommas,
  ]);
  if (firm) {
    const isTied =
      firm === dashes && bareCommas.length > 0 && splitCount(commas) === splitCount(firm);
    return isTied ? [firm, commas] : [firm];
  }

  const loose = best([semicolons, commas, by({ text: '=' }), by({ text: ': ' })]);
  const isPadded = ({ rows }: Sheet): boolean =>
    2 * rows.filter(({ cells }) => cells.length > 1).length > rows.length;
  const plain = loose ?? [semicolons, commas].find(isPadded) ?? by('none');
  const unusual = hasSidesOnLines(text, loose !== undefined)
    ? by('line')
    : best(
        [by('spaces'), ...commonestSigns(text).map((sign) => by({ text: sign }))].filter(
          ({ name }) => name !== plain.name.trim(),
        ),
      );
  const isRival =
    unusual && (unusual.dividers?.sides === 'line' || splitCount(unusual) >= splitCount(plain));
  return isRival ? [unusual, plain] : [plain];
}

/** The few that most lines have. */
function commonestSigns(text: string): string[] {
  const tally = new Map<string, number>();
  for (const line of text.split('\n')) {
    const found = Array.from(line.matchAll(signs), ([, sign]) => sign);
    for (const sign of new Set(found)) tally.set(sign, (tally.get(sign) ?? 0) + 1);
  }
  return [...tally]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 3)
    .map(([sign]) => sign);
}

/** The lines come in twos, or every other one is written differently. */
function hasSidesOnLines(text: string, hasDivider: boolean): boolean {
  const blocks = text
    .trim()
    .split(/\n{2,}/)
    .map((block) => block.split('\n'));
  const twos = blocks.filter(({ length }) => length === 2).length;
  if (twos > 1 && 2 * twos > blocks.length) return true;
  const lines = blocks.flat();
  if (hasDivider || lines.length < 4) return false;
  return traits.some((trait) => {
    const has = lines.map((line) => trait.test(line));
    const changes = has.filter((value, index) => index > 0 && value !== has[index - 1]).length;
    return changes >= 0.8 * (lines.length - 1);
  });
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
