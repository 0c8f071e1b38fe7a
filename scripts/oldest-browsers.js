import { readFileSync } from 'node:fs';

export const { browserslist } = JSON.parse(
  readFileSync(new URL('../package.json', import.meta.url), 'utf8'),
);

/** The oldest release of each browser that is supported, such as `{ chrome: '109' }`. */
export const oldestBrowsers = Object.fromEntries(
  browserslist.map((entry) => entry.split(' ')).filter(([name]) => name !== 'ios_saf'),
);
