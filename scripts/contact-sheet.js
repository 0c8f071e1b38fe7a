// Draws card sets at 48 px and 120 px, to be judged by eye.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.js';

const cardSets = join(import.meta.dirname, '../cardsets');
const [path, ...chosen] = process.argv.slice(2);
if (!path) {
  console.error('Usage: node scripts/contact-sheet.js sheet.png [set...]');
  process.exit(1);
}

async function sheet(set) {
  const files = (await readdir(join(cardSets, set))).filter((file) => file.endsWith('.svg'));
  files.sort(new Intl.Collator('en', { numeric: true }).compare);
  const pictures = await Promise.all(
    files.map((file) => readFile(join(cardSets, set, file), 'base64')),
  );
  const cards = (size) =>
    pictures.map((svg) => `<img width="${size}" src="data:image/svg+xml;base64,${svg}">`).join('');
  return `<p>${cards(48)}</p><p>${cards(120)}</p>`;
}

const folders = (await readdir(cardSets, { withFileTypes: true })).filter((e) => e.isDirectory());
const sheets = await Promise.all((chosen.length ? chosen : folders.map((e) => e.name)).map(sheet));
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1650, height: 500 } });
  await page.setContent(
    `<style>body { background: #999 } img { background: #fff; margin: 2px }</style>${sheets.join('')}`,
  );
  await page.screenshot({ path, fullPage: true });
} finally {
  await browser.close();
}
