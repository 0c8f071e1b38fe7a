import { t } from '../../../../lib/words';
import type { MenuItem } from '../../../../wimp';

/** As many rows as a small phone shows without scrolling. */
const mostRows = 10;

function initialOf({ label }: MenuItem): string {
  return [...label.normalize('NFD')][0].toUpperCase();
}

/** Divides sorted items between submenus such as "A to D", keeping those of one letter together. */
export function inRanges(title: string, items: MenuItem[]): MenuItem[] {
  const ranges: MenuItem[][] = [];
  for (const initial of new Set(items.map(initialOf))) {
    const alike = items.filter((item) => initialOf(item) === initial);
    const latest = ranges.at(-1);
    if (latest && latest.length + alike.length <= mostRows) latest.push(...alike);
    else ranges.push(alike);
  }
  return ranges.map((range, index) => {
    const [first, last] = [range[0], range[range.length - 1]].map(initialOf);
    const label =
      first === last ? first : t('{first} to {last}', { first, last }, 'letters of the alphabet');
    return {
      label,
      help:
        first === last
          ? t('Move the pointer right for the names that begin with {letter}.', { letter: first })
          : t('Move the pointer right for the names that begin with {first} to {last}.', {
              first,
              last,
            }),
      ticked: range.some(({ ticked }) => ticked),
      separated: index === 0,
      submenu: () => ({ title, items: range }),
    };
  });
}
