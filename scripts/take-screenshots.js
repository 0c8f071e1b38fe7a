// Retakes docs/pictures/desktop.png from the real site. Run it with `npm run screenshots`.
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { chromiumOptions } from './chromium.js';

await build({ logLevel: 'warn' });
const server = await preview({ logLevel: 'warn', preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
const icon = (name) => page.getByRole('toolbar').getByRole('button', { name, exact: true });

async function open(name) {
  await icon(name).click();
  const window = page.getByRole('dialog', { name, exact: true });
  await window.getByRole('grid').waitFor();
  return window;
}

async function move(window, x, y) {
  const title = await window.getByRole('button', { name: 'Move window' }).boundingBox();
  const frame = await window.boundingBox();
  await page.mouse.move(title.x + 9, title.y + 9);
  await page.mouse.down();
  await page.mouse.move(title.x + 9 + x - frame.x, title.y + 9 + y - frame.y);
  await page.mouse.up();
}

await page.goto(server.resolvedUrls.local[0]);
const mines = await open('Minesweeper');
await mines.getByRole('button', { name: 'Menu', exact: true }).click();
await page.getByRole('menuitemradio', { name: 'Intermediate' }).click();
await move(mines, 20, 20);
do {
  await mines.getByRole('button', { name: 'New game' }).click();
  await mines.getByRole('gridcell').nth(136).click();
  await mines
    .getByRole('gridcell', { name: /^(blank|\d)/ })
    .first()
    .waitFor();
} while ((await mines.getByRole('gridcell', { name: /^covered/ }).count()) > 170);

for (let press = 0; press < 2; press++) {
  await mines.getByRole('button', { name: 'Hint' }).click();
  if (press === 0) await page.getByRole('button', { name: 'Take help' }).click();
}

await icon('Pairs').click({ button: 'middle' });
await page.getByRole('menuitem', { name: 'Card sets...' }).click();
await page.getByRole('option', { name: 'Pictures' }).dblclick();
await page
  .getByRole('dialog', { name: 'Card sets' })
  .getByRole('button', { name: 'Close window' })
  .press('Enter');
const pairs = await open('Pairs');
await move(pairs, 500, 20);
for (const card of [18, 37]) await pairs.getByRole('gridcell').nth(card).click();
await icon('Pairs').click({ button: 'middle' });
await page.getByRole('menu').waitFor();
await page.waitForFunction(() => document.getAnimations().length === 0);
await page.screenshot({ path: 'docs/pictures/desktop.png', animations: 'disabled' });

await browser.close();
await server.close();
