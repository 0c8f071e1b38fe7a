import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { build } from 'vite';

/** Builds a release in which the manuals' files, and so the entry too, have other names. */
export async function buildNextRelease() {
  const root = mkdtempSync(join(tmpdir(), 'diversions-next-'));
  const revise = (code, id) =>
    id.endsWith('.md') ? code.replace('<p>', '<p>Newly revised. ') : undefined;
  await build({
    logLevel: 'warn',
    plugins: [{ name: 'revise', enforce: 'post', transform: revise }],
    build: { outDir: join(root, 'some/folder'), emptyOutDir: true },
  });
  return { root, remove: () => rmSync(root, { recursive: true }) };
}

export const releaseIn = (root) =>
  /data-release="(\w+)"/.exec(readFileSync(join(root, 'some/folder/index.html'), 'utf8'))[1];

/** What the site's service worker is told about its release. */
export const partsIn = (root) =>
  JSON.parse(
    /^const RELEASE = (.*);/.exec(
      readFileSync(join(root, 'some/folder/service-worker.js'), 'utf8'),
    )[1],
  );

/** Those of the files that the offline copy lacks. */
export const notKept = (page, files) =>
  page.evaluate(async (names) => {
    if (navigator.serviceWorker.controller?.state !== 'activated') return names;
    const found = await Promise.all(names.map((name) => caches.match(name, { ignoreVary: true })));
    return names.filter((_, place) => !found[place]);
  }, files);

/** A server for one test. Nothing from it enters the browser's own cache, which would hide faults. */
export async function serveOwnSite() {
  const site = {
    root: process.env.DIVERSIONS_TEST_ROOT,
    /** Requests that match are cut off, as by a tunnel. */
    unreachable: undefined,
    /** The path of every request so far. */
    requests: [],
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    site.requests.push(request.url);
    if (site.unreachable?.test(request.url)) return request.socket.destroy();
    response.setHeader('Cache-Control', 'no-store');
    sirv(site.root, { dev: true })(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/some/folder/` });
}
