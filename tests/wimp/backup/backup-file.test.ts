import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BackupError, readBackup, writeBackup } from '../../../src/wimp/backup/backup-file';
import { planRestore } from '../../../src/wimp/backup/keepsakes';

const records = [
  {
    kind: 'cards',
    id: 'Zoë',
    version: 1,
    data: { time: 1234, bytes: Uint8Array.of(1, 2, 3).buffer },
  },
];
const whole = writeBackup(records);
const comparable = ([{ data, ...record }]) => ({
  ...record,
  ...data,
  bytes: [...new Uint8Array(data.bytes)],
});

test('a backup reads back, bytes and all', () => {
  expect(comparable(readBackup(whole))).toEqual(comparable(records));
});

test('any truncation or changed byte gives the same records or a clear error', () => {
  const place = fc.nat(whole.length - 1);
  const spoilt = fc.oneof(
    place.map((length) => whole.slice(0, length)),
    fc.tuple(place, fc.nat(255)).map(([at, byte]) => whole.with(at, byte)),
  );
  const reads = fc.property(spoilt, (bytes) => {
    let read;
    try {
      read = readBackup(bytes);
    } catch (error) {
      return void expect(error).toBeInstanceOf(BackupError);
    }
    expect(comparable(read)).toEqual(comparable(records));
  });
  fc.assert(reads, { numRuns: 500 });
});

test('a kind of record that this release does not know stops the whole restore', async () => {
  await expect(planRestore([], records)).rejects.toThrow('newer Diversions');
});
