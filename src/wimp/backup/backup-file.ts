import { strFromU8, strToU8, unzipSync, zipSync, type Zippable } from 'fflate';
import * as v from 'valibot';
import type { StoredRecord } from '../../platform/database';

/** A fault in the file, in words that are fit to show. */
export class BackupError extends Error {}

const version = 1;
const indexName = 'diversions-backup.json';
export const mostBytes = 1_000_000_000;
export const fromNewerRelease =
  'It was made by a newer Diversions. Reload the page to update, then try again.';

const indexSchema = v.object({
  version: v.number(),
  records: v.array(
    v.object({ kind: v.string(), id: v.string(), version: v.number(), data: v.unknown() }),
  ),
});

/** A zip of the records as JSON. Pictures and sounds are files of their own, which it names. */
export function writeBackup(records: StoredRecord[]): Uint8Array<ArrayBuffer> {
  const files: Zippable = {};
  let count = 0;
  const json = JSON.stringify({ version, records }, (_, value: unknown) => {
    if (String(value?.constructor?.name) !== 'ArrayBuffer') return value;
    const name = `media/${count++}`;
    const bytes = new Uint8Array(value as ArrayBuffer);
    files[name] = [bytes, { level: 0 }];
    return { $file: name, sum: checksum(bytes) };
  });
  const index = strToU8(json);
  return zipSync({
    [indexName]: index,
    checksum: strToU8(String(checksum(index))),
    ...files,
  }) as Uint8Array<ArrayBuffer>;
}

export function readBackup(bytes: Uint8Array): StoredRecord[] {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) throw notABackup();
  try {
    const files = unpack(bytes);
    const index = files[indexName];
    if (!index) throw notABackup();
    const data: unknown = JSON.parse(
      strFromU8(index),
      (_, value: { $file?: string; sum?: number } | null) => {
        if (typeof value?.$file !== 'string') return value;
        if (checksum(files[value.$file]) !== value.sum) throw new RangeError();
        return files[value.$file].slice().buffer;
      },
    );
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), data))
      throw new BackupError(fromNewerRelease);
    if (strFromU8(files.checksum) !== String(checksum(index))) throw new RangeError();
    return v.parse(indexSchema, data).records;
  } catch (error) {
    throw error instanceof BackupError ? error : new BackupError('It is damaged or cut short.');
  }
}

function notABackup(): BackupError {
  return new BackupError(
    "It is not a backup of Diversions. To open a card set or a replay, drop it on its game's icon.",
  );
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    total += originalSize;
    if (total > mostBytes) throw new BackupError('It unpacks to more than the limit of 1 GB.');
    return false;
  };
  unzipSync(bytes, { filter });
  return unzipSync(bytes);
}

/** FNV-1a. fflate does not check a zip's own sums, and a changed digit could pass for a time. */
function checksum(bytes: Uint8Array): number {
  let sum = 0x811c9dc5;
  for (const byte of bytes) sum = Math.imul(sum ^ byte, 0x01000193);
  return sum >>> 0;
}
