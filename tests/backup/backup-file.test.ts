import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readBackup, writeBackup } from '../../src/wimp/backup/backup-file';
import { findBackupFiles } from '../../src/wimp/backup/backup-files';

const data = { time: 1234, bytes: new Blob([Uint8Array.of(1, 2, 3)]) };
const records = [{ kind: 'cards', id: 'Zoë', version: 1, data }];
const write = async () =>
  new Uint8Array(await (await writeBackup(records, () => {})).arrayBuffer());
const filesOf = (bytes) => findBackupFiles([{ path: 'backup.zip', content: new Blob([bytes]) }]);
const read = async (bytes) => {
  const files = await filesOf(bytes).catch(() => undefined);
  return files ? readBackup(files, () => {}) : 'damaged';
};
const comparable = async ([{ data, ...record }]) => ({
  ...record,
  ...data,
  bytes: [...new Uint8Array(await data.bytes.arrayBuffer())],
});

afterEach(() => vi.useRealTimers());

test.each(['1970-01-01', '2026-06-01', '2200-01-01'])(
  'a backup made on %s reads back, bytes and all',
  async (now) => {
    vi.useFakeTimers({ now: new Date(now), toFake: ['Date'] });
    expect(await comparable(await read(await write()))).toEqual(await comparable(records));
  },
);

test('any truncation or changed byte gives the same records or a clear fault', async () => {
  const whole = await write();
  const place = fc.nat(whole.length - 1);
  const spoilt = fc.oneof(
    place.map((length) => whole.slice(0, length)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => whole.with(at, byte)),
  );
  const reads = fc.asyncProperty(spoilt, async (bytes) => {
    const found = await read(bytes);
    if (typeof found === 'string') expect(found).toMatch(/damaged|oversized/);
    else expect(await comparable(found)).toEqual(await comparable(records));
  });
  await fc.assert(reads, { numRuns: 300 });
});

test('a backup of any size is read, unless it swells as no true one does', async () => {
  const files = await filesOf(await write());
  expect(await readBackup({ ...files, size: 5e9, packedSize: 5e9 }, () => {})).toHaveLength(1);
  expect(await readBackup({ ...files, size: 5e9, packedSize: 5e6 }, () => {})).toBe('oversized');
});
