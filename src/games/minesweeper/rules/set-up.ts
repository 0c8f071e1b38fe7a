import type { Annoyances } from './annoying/annoyances';
import type { FieldSize } from './levels';

export const kinds = ['classic', 'annoying', 'stages'] as const;
export type Kind = (typeof kinds)[number];

export interface RuleChoices {
  readonly questionMarks: boolean;
  readonly clickChords: boolean;
  /** These change the game itself, so they stay as they stood at the first click. */
  readonly openingStart: boolean;
  readonly flagToWin: boolean;
  readonly noGuessing: boolean;
}

export type SetUp = CommonSetUp &
  (
    | { readonly kind: 'classic' | 'stages' }
    | { readonly kind: 'annoying'; readonly annoyances: Annoyances }
  );

interface CommonSetUp {
  /** For a stage, its number. A user-defined field has none. */
  readonly level?: string;
  readonly size: FieldSize;
  readonly rules: RuleChoices;
  /** The layout may be known beforehand, so the game enters no records. */
  readonly practice?: boolean;
  /** For a replay from a file: what the file calls its rules, if they are not the standard ones. */
  readonly foreignMode?: string;
  /** From a shared link, in milliseconds. */
  readonly timeToBeat?: number;
}
