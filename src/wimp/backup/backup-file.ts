import { BlobReader, BlobWriter, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import * as v from 'valibot';
import { fnv1a } from '../../lib/checksums';
import { formatVersion as version, type StoredRecord } from '../../platform/storage/database';
import { indexName, type BackupFiles } from './backup-files';
import { blobsIn } from './swap-media';

/** Why a backup cannot be read. */
export type Fault = 'damaged' | 'newer' | 'oversized';

type Advance = (fraction: number) => void;

/** Pictures and sounds hardly compress, so a zip that passes both of these is no true backup. */
const [harmlessBytes, mostExpansion] = [1_000_000_000, 20];

const indexSchema = v.object({
  version: v.number(),
  records: v.array(
    v.object({ kind: v.string(), id: v.string(), version: v.number(), data: v.unknown() }),
  ),
});

interface MediaLink {
  $file: string;
  sum: number;
}

/**
 * A zip of the records as JSON. Pictures and sounds are files of their own, which it names. Here
 * and in `readBackup` they are Blobs, which the browser need not hold in memory.
 */
export async function writeBackup(records: StoredRecord[], advance: Advance): Promise<Blob> {
  const media = blobsIn(records);
  const zip = new ZipWriter(new BlobWriter('application/zip'), { extendedTimestamp: false });
  const links: MediaLink[] = [];
  for (const [number, content] of media.entries()) {
    links.push({ $file: `media/${number}`, sum: await checksum(content) });
    await zip.add(links[number].$file, new BlobReader(content), { level: 0 });
    advance(number / media.length);
  }
  let linked = 0;
  const index = new Blob([
    JSON.stringify({ version, records }, (_, value: unknown) =>
      value instanceof Blob ? links[linked++] : value,
    ),
  ]);
  await zip.add(indexName, new BlobReader(index));
  await zip.add('checksum', new BlobReader(new Blob([String(await checksum(index))])));
  return zip.close();
}

export async function readBackup(
  { packedSize, size, open }: BackupFiles,
  advance: Advance,
): Promise<StoredRecord[] | Fault> {
  if (size > Math.max(harmlessBytes, mostExpansion * packedSize)) return 'oversized';
  try {
    const index = await open(indexName);
    const json = await index.text();
    const links: MediaLink[] = [];
    const found: unknown = JSON.parse(
      json,
      (_, value) => (isLink(value) && links.push(value), value),
    );
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), found)) return 'newer';
    if ((await (await open('checksum')).text()) !== String(await checksum(index))) return 'damaged';

    const media = new Map<string, Blob>();
    for (const { $file, sum } of links) {
      const content = await open($file);
      if ((await checksum(content)) !== sum) return 'damaged';
      advance(media.set($file, content).size / links.length);
    }
    const linked: unknown = JSON.parse(json, (_, value) =>
      isLink(value) ? media.get(value.$file) : value,
    );
    return v.parse(indexSchema, linked).records;
  } catch {
    return 'damaged';
  }
}

function isLink(value: unknown): value is MediaLink {
  return typeof (value as Partial<MediaLink> | null)?.$file === 'string';
}

/** An unpacked backup has no zip checksums, and a changed digit in it would look like a valid time. */
async function checksum(content: Blob): Promise<number> {
  return fnv1a(new Uint8Array(await content.arrayBuffer()));
}
