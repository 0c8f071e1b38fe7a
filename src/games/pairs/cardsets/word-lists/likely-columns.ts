import { longestCardText } from '../card-set';
import { languageOfHeading, namesRowNumbers } from './headers';
import { languageCalled, plainWords } from './languages';
import type { Table } from './table';

/** As many as are read from a workbook. */
export const mostColumns = 50;

/** The columns that make the pairs, if there is no need to ask. */
export function certainColumns({ columns, header }: Table): number[] | undefined {
  if (columns.length <= 2) return columns;
  const heading = (column: number): string => header?.cells[column] ?? '';
  // "ID" is not Indonesian.
  const language = (column: number): string | undefined =>
    namesRowNumbers(heading(column)) ? undefined : languageOfHeading(heading(column));
  const named = columns.filter(language);
  // "German example" gives way to "German".
  const chosen =
    named.length > 2 ? named.filter((column) => languageCalled(heading(column))) : named;
  const hasTwo = (some: number[]): boolean => new Set(some.map(language)).size === 2;
  return chosen.length === 2 && hasTwo(chosen) && hasTwo(named) ? chosen : undefined;
}

/** The two that look most like words: full, varied, and not numbers. */
export function likelyColumns(table: Table): number[] {
  const score = (column: number): number => {
    // "Unit 1" and "Unit 2" are no variety.
    const cells = new Map(
      table.body.map(({ cells }) => [plainWords(cells[column] ?? ''), cells[column]]),
    );
    cells.delete('');
    return [...cells.values()].reduce((sum, cell) => sum + wordLikeness(cell), 0);
  };
  return (
    certainColumns(table) ??
    table.columns
      .slice(0, mostColumns)
      .map((column) => ({ column, score: score(column) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, 2)
      .map(({ column }) => column)
      .sort((a, b) => a - b)
  );
}

function wordLikeness(cell: string): number {
  if (cell.length > longestCardText) return 0;
  const isCodeOrSentence = /\d|\w[_/.]\w|[.。]$/.test(cell) || cell.split(' ').length > 4;
  return isCodeOrSentence ? 0.5 : 1;
}
