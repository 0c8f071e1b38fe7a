// Draws the installed app's icons into public/icons. Run it with `node scripts/draw-icons.js`.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.js';

const drawing = readFileSync(new URL('../src/wimp/art/desktop.svg', import.meta.url), 'utf8');
const icons = [
  { name: '192', side: 192, share: 100, background: 'none' },
  { name: '512', side: 512, share: 100, background: 'none' },
  // A launcher may cut this one down to a circle of four fifths of its width.
  { name: 'maskable', side: 512, share: 70, background: '#ddd' },
];

const browser = await chromium.launch(chromiumOptions());
for (const { name, side, share, background } of icons) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>
    html { background: ${background} }
    svg { position: fixed; inset: 0; margin: auto; width: ${share}%; height: ${share}% }
  </style>${drawing}`);
  const path = fileURLToPath(new URL(`../public/icons/${name}.png`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
