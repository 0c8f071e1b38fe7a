import { t } from '../../../../lib/words';
import type { MenuItem } from '../../../../wimp';

/** As many rows as a small phone shows without scrolling. */
const mostRows = 10;

/** Divides sorted items evenly between submenus, each named by its first and last. */
export function inRanges(title: string, items: MenuItem[]): MenuItem[] {
  const count = Math.ceil(items.length / mostRows);
  const startOf = (index: number): number => Math.ceil((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => {
    const range = items.slice(startOf(index), startOf(index + 1));
    const ends = { first: range[0].label, last: range[range.length - 1].label };
    return {
      label: t('{first} to {last}', ends),
      help: t('Move the pointer right for those from {first} to {last}.', ends),
      ticked: range.some(({ ticked }) => ticked),
      separated: index === 0,
      submenu: () => ({ title, items: range }),
    };
  });
}
