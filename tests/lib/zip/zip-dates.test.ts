import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip } from '../../../src/lib/zip/read-zip';
import { writeZip } from '../../../src/lib/zip/write-zip';

test.each([
  [1969, 1980],
  [1970, 1980],
  [2200, 2107],
])('a zip written in %i is whole, and dated %i', async (year, nearest) => {
  const bytes = Uint8Array.of(1, 2, 3);
  const zip = writeZip([{ path: 'a', bytes, fileType: 0xff9 }], new Date(year, 5, 1));
  expect(unzipSync(zip)).toEqual({ a: bytes });
  expect(await readZip(new Blob([zip]))).toMatchObject([{ path: 'a', fileType: 0xff9 }]);
  expect(1980 + (zip[13] >> 1)).toBe(nearest);
});
