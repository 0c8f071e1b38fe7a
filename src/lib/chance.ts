import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

/** So many of the items, or all of them. A partial Fisher-Yates shuffle makes each choice equally likely. */
export function someOf<T>(items: readonly T[], count: number, random: RandomGenerator): T[] {
  const order = [...items];
  const wanted = Math.min(count, order.length);
  for (let taken = 0; taken < wanted; taken++) {
    const pick = uniformInt(random, taken, order.length - 1);
    [order[taken], order[pick]] = [order[pick], order[taken]];
  }
  return order.slice(0, wanted);
}

export function happens(perCent: number, random: RandomGenerator): boolean {
  return uniformInt(random, 0, 999_999) < perCent * 10_000;
}

export function anyOf<T>(items: readonly T[], random: RandomGenerator): T {
  return items[uniformInt(random, 0, items.length - 1)];
}

export function shuffled<T>(items: readonly T[], random: RandomGenerator): T[] {
  return someOf(items, items.length, random);
}
