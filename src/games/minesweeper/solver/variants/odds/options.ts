import type { Sight } from '../sight';

/** What a square can hold. Each is a bit, so that a set of them is a number. */
export const [empty, mine, special] = [1, 2, 4];
export const contents = [empty, mine, special];

/** For each square, the set of what it may still hold. */
export type Options = Uint8Array;

export const isDecided = (options: number): boolean => (options & (options - 1)) === 0;

/** 0 or 1 if the options settle it, and otherwise NaN. */
export function certainChance(options: number): number {
  return options === mine ? 1 : options & mine ? NaN : 0;
}

export function specialsLeft({ seen, specials }: Pick<Sight, 'seen' | 'specials'>): number {
  return specials - seen.filter(({ type }) => type === 'special').length;
}

export function optionsOf(sight: Sight): Options {
  const anything = empty | mine | (specialsLeft(sight) > 0 ? special : 0);
  const byType: Record<string, number | undefined> = { covered: anything, mine, special };
  return Uint8Array.from(sight.seen, ({ type }) => byType[type] ?? empty);
}
