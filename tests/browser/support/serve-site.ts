import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';
import { withLag } from './lag';
import { seedWorkers } from './seeded-deals';

/** Every journey runs on the built site, under a sub-path, as it would be deployed. */
export async function buildAndServe(plugins = []) {
  const root = mkdtempSync(join(tmpdir(), 'diversions-site-'));
  await build({
    logLevel: 'warn',
    plugins,
    build: { outDir: join(root, 'some/folder'), emptyOutDir: true },
  });
  seedWorkers(root);
  const server = createServer(withLag(sirv(root)));
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    root,
    url: `http://127.0.0.1:${server.address().port}/some/folder/`,
    close() {
      server.close();
      rmSync(root, { recursive: true });
    },
  };
}

export default async function serveSite() {
  const { root, url, close } = await buildAndServe();
  process.env.DIVERSIONS_TEST_ROOT = root;
  process.env.DIVERSIONS_TEST_SITE = url;
  return close;
}
