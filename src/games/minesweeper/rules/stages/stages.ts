import type { FieldSize } from '../levels';

export const specialKinds = ['mystery', 'shield', 'defuser'] as const;
export type Special = (typeof specialKinds)[number];

export interface Stage extends Record<Special, number> {
  size: FieldSize;
}

/** One for each special that it holds. */
export function specialsOf(stage: Stage): Special[] {
  return specialKinds.flatMap((kind) => Array<Special>(stage[kind]).fill(kind));
}

const square = (side: number, mineCount: number): FieldSize => ({
  width: side,
  height: side,
  mineCount,
});
const [small, medium, large] = [square(9, 10), square(16, 40), square(25, 120)];

/** Stage 1 comes first. */
export const stages: Stage[] = [
  { size: small, mystery: 0, shield: 1, defuser: 1 },
  { size: small, mystery: 7, shield: 1, defuser: 0 },
  { size: small, mystery: 8, shield: 0, defuser: 0 },
  { size: medium, mystery: 0, shield: 2, defuser: 2 },
  { size: medium, mystery: 12, shield: 2, defuser: 0 },
  { size: medium, mystery: 14, shield: 0, defuser: 0 },
  { size: large, mystery: 0, shield: 3, defuser: 3 },
  { size: large, mystery: 20, shield: 3, defuser: 0 },
  { size: large, mystery: 23, shield: 0, defuser: 0 },
];
