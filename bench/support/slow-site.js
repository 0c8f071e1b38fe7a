import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const root = join(import.meta.dirname, '../..');
const textTypes = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Builds an earlier commit with today's packages. */
export function buildCommit(commit) {
  const source = mkdtempSync(join(tmpdir(), 'diversions-earlier-'));
  const input = execFileSync('git', ['archive', commit], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', source], { input });
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'));
  const vite = join(root, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'error'], { cwd: source });
  return { folder: join(source, 'dist'), remove: () => rmSync(source, { recursive: true }) };
}

/** Serves any build alike, gzipped, and notes in `sent` when each file went and its size. */
export async function serveCounted(folder) {
  const [sent, bodies] = [[], new Map()];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = join(folder, decodeURI(pathname), pathname === '/' ? 'index.html' : '');
    if (!existsSync(file)) return void response.writeHead(404).end();
    if (!bodies.has(file)) bodies.set(file, gzipSync(readFileSync(file)));
    sent.push({ at: Date.now(), bytes: bodies.get(file).length });
    response.writeHead(200, {
      'content-type': textTypes[extname(file)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': pathname.startsWith('/assets/') ? 'max-age=31536000' : 'no-cache',
    });
    response.end(bodies.get(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return { url: `http://127.0.0.1:${server.address().port}/`, sent, close: () => server.close() };
}

/** A school's: 1.6 Mbit/s, 150 ms a request, and a quarter of this machine's speed. */
export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}
