// Runs every measure in measures/, or those that are named: `npm run bench -- card-sets`.
// What follows a colon goes to the measure, to pick among its cases: `stalls:dealing`.
import { readdirSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../scripts/chromium.js';
import { serveBuiltSite } from './support/site.js';

const all = readdirSync(new URL('measures', import.meta.url)).map((file) =>
  file.replace('.js', ''),
);
const wanted = (process.argv.length > 2 ? process.argv.slice(2) : all).map((one) => one.split(':'));
const unknown = wanted.map(([name]) => name).filter((name) => !all.includes(name));
if (unknown.length > 0) {
  console.error(`There is no measure called ${unknown.join(' or ')}. Try ${all.join(', ')}.`);
  process.exit(2);
}

const site = await serveBuiltSite();
const browser = await chromium.launch(chromiumOptions());
const round = (number) => Number(number.toPrecision(3));
try {
  for (const [name, filter] of wanted) {
    console.log(`\n${name}`);
    const { default: measure } = await import(`./measures/${name}.js`);
    for await (const { what, value, unit = '', most, least, detail } of measure({
      browser,
      site,
      filter,
    })) {
      const bound = most ?? least;
      const met = bound === undefined || (most === undefined ? value >= least : value <= most);
      const target =
        bound === undefined ? '' : ` (target ${round(bound)}: ${met ? 'met' : 'MISSED'})`;
      console.log(
        `  ${what}: ${round(value)}${unit && ' '}${unit}${target}${detail ? `; ${detail}` : ''}`,
      );
      if (!met) process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  site.close();
}
