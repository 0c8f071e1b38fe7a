import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';

export async function serveBuiltSite() {
  const folder = mkdtempSync(join(tmpdir(), 'diversions-bench-'));
  await build({ logLevel: 'warn', build: { outDir: folder, emptyOutDir: true } });
  const server = createServer(sirv(folder));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    folder,
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The desktop in a fresh profile. Closing the page ends the profile. */
export async function openDesktop({ browser, site }, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    ...options,
  });
  await page.goto(site.url);
  await page.getByRole('toolbar').waitFor();
  return page;
}
