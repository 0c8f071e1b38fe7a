import type { Grid } from './grid';

export interface FieldSize extends Grid {
  readonly mineCount: number;
}

export const levels = {
  beginner: { size: { width: 8, height: 8, mineCount: 10 } },
  beginner9: { size: { width: 9, height: 9, mineCount: 10 } },
  intermediate: { size: { width: 16, height: 16, mineCount: 40 } },
  expert: { size: { width: 30, height: 16, mineCount: 99 } },
  extreme: { size: { width: 30, height: 24, mineCount: 160 } },
} as const satisfies Record<string, { size: FieldSize }>;

export type Level = keyof typeof levels;

export const levelIds = Object.keys(levels) as Level[];

/** Of a user-defined field. */
export const shortestSide = 8;
export const longestSide = 100;

/** The most mines that leave the first click safe, or an area open around it. */
export function mostMines({ width, height }: Grid, openingStart: boolean): number {
  return width * height - (openingStart ? 9 : 1);
}
