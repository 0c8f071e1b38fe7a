import type { Grid } from './grid';

export interface FieldSize extends Grid {
  readonly mineCount: number;
}

export const levels = {
  beginner: { name: 'Beginner', size: { width: 8, height: 8, mineCount: 10 } },
  intermediate: { name: 'Intermediate', size: { width: 16, height: 16, mineCount: 40 } },
  expert: { name: 'Expert', size: { width: 30, height: 16, mineCount: 99 } },
} as const satisfies Record<string, { name: string; size: FieldSize }>;

export type Level = keyof typeof levels;

export const levelIds = Object.keys(levels) as Level[];
