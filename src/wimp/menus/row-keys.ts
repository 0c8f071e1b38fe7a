import type { MenuItem } from './menu';

/** The item that a key moves to, if it moves at all. `from` is -1 when none is highlighted. */
export function rowAfterKey(items: MenuItem[], from: number, key: string): number | undefined {
  const count = items.length;
  if (count === 0) return undefined;
  if (key === 'ArrowDown') return (from + 1) % count;
  if (key === 'ArrowUp') return from <= 0 ? count - 1 : from - 1;
  if (key === 'Home') return 0;
  if (key === 'End') return count - 1;
  if (key.length !== 1 || key === ' ') return undefined;
  return items
    .map((_, step) => (from + 1 + step) % count)
    .find((index) => items[index].label.toLowerCase().startsWith(key.toLowerCase()));
}
