import { zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';

// As in Safari 16.0. zip.js looks for them as it loads.
vi.stubGlobal('CompressionStream', undefined);
vi.stubGlobal('DecompressionStream', undefined);
const { readZip } = await import('../../../src/lib/zip/read-zip');
const { writeZip } = await import('../../../src/lib/zip/write-zip');

const text = Array.from({ length: 20_000 }, (_, n) => n * n).join();
const bytes = new TextEncoder().encode(text);

test.each([
  ["another program's zip is read", () => zipSync({ 'a.txt': bytes })],
  ['a zip is written and read', () => writeZip([{ path: 'a.txt', bytes }], new Date(2026, 0))],
])("without the browser's compression, %s", async (_, make) => {
  const [file] = await readZip(new Blob([await make()]));
  expect((await (await file.open()).text()) === text).toBe(true);
});
