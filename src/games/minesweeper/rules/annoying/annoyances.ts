import type { Level } from '../levels';

/** Per cent: of the numbers for lies, and of the moves that open squares for the others. */
export const usualRates = { lies: 15, hiding: 12, popUps: 10, moving: 15 };
export type Rates = typeof usualRates;

/** What a number may claim to be. Each is as likely as the others. */
export function possibleLies(truth: number): number[] {
  return [-2, -1, 1, 2].map((by) => truth + by).filter((n) => n >= 1 && n <= 8);
}

export const annoyingLevels = {
  easy: 'beginner',
  medium: 'intermediate',
  hard: 'expert',
  extreme: 'extreme',
} as const satisfies Record<string, Level>;

export type AnnoyingLevel = keyof typeof annoyingLevels;
export const annoyingLevelIds = Object.keys(annoyingLevels) as AnnoyingLevel[];

/** How many discouraging lines there are. A game holds only their numbers. */
export const tauntCount = 36;

export interface Annoyances {
  rates: Rates;
  /** The lines that earlier games have used since all were last used up. */
  tauntsSeen: readonly number[];
}
