import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

/** Compiles a module of `src/` as the product is compiled, and loads it in Node. */
export async function importSource(path) {
  const outDir = mkdtempSync(join(tmpdir(), 'diversions-source-'));
  const entry = fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
  const lib = { entry, formats: ['es'], fileName: () => 'module.mjs' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, outDir, emptyOutDir: true },
  });
  try {
    return await import(pathToFileURL(join(outDir, 'module.mjs')));
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
