import { t } from '../../../../lib/words';

export const sideDividers = [
  'tab',
  'comma',
  'semicolon',
  'dash',
  'spaces',
  'line',
  'none',
] as const;
export const rowDividers = ['line', 'emptyLine', 'semicolon'] as const;

/** Any characters, taken literally. */
export interface OtherDivider {
  text: string;
}
export type SideDivider = (typeof sideDividers)[number] | OtherDivider;
export type RowDivider = (typeof rowDividers)[number] | OtherDivider;

export interface Dividers {
  sides: SideDivider;
  rows: RowDivider;
}

export function dividerName(divider: SideDivider | RowDivider): string {
  if (typeof divider === 'object') return divider.text;
  return {
    tab: t('Tabs', {}, 'tab characters'),
    comma: t('Commas'),
    semicolon: t('Semicolons'),
    dash: t('Dashes or equals signs'),
    spaces: t('Several spaces'),
    line: t('New lines'),
    emptyLine: t('Empty lines'),
    none: t('Nothing (one column)'),
  }[divider];
}
