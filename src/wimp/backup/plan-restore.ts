import { t } from '../../lib/words';
import type { Backup, Merging } from '../../platform/storage/backup-part';
import { History, Large, type Kind } from '../../platform/storage/collections.svelte';
import type { StoredRecord } from '../../platform/storage/database';
import { migrateBackedUp, ownerOf } from '../../platform/storage/migrations';
import type { Kept } from '../task';
import { blobsIn, swapMedia } from './swap-media';

export interface Plan {
  /** One for each backup part, in their order. */
  mergings: Merging[];
  leftOut: string[];
}

/**
 * Migrates and checks a backup's records, whose pictures and sounds are Blobs. What it gives says
 * what restoring them would change, at the moment that it is called.
 */
export async function planRestore(
  applications: Kept[],
  backedUp: StoredRecord[],
): Promise<() => Promise<Plan>> {
  const kinds = new Map(applications.flatMap(({ state }) => [...state.kinds]));
  const isLarge = ({ kind }: StoredRecord): boolean => kinds.get(kind) instanceof Large;
  const isLong = (one: StoredRecord): boolean =>
    isLarge(one) || kinds.get(one.kind) instanceof History;

  // An empty buffer stands for a large record's media, and spares the memory.
  const buffers = new Map<Blob, ArrayBuffer>();
  for (const record of backedUp)
    for (const blob of blobsIn(record))
      buffers.set(blob, isLarge(record) ? new ArrayBuffer(0) : await blob.arrayBuffer());
  const blobs = new Map([...buffers].map(([blob, buffer]) => [buffer, blob]));
  /** A migration may make ids from the pictures that it looks at. */
  async function withMedia(records: StoredRecord[]): Promise<StoredRecord[]> {
    const withBlobs = swapMedia(records, ArrayBuffer, (bytes) => blobs.get(bytes) ?? bytes);
    const read = new Map<Blob, ArrayBuffer>();
    for (const blob of withBlobs.flatMap(blobsIn)) read.set(blob, await blob.arrayBuffer());
    return swapMedia(withBlobs, Blob, (blob) => read.get(blob));
  }
  const byOwner = new Map(applications.map(({ state }) => [state.id, [] as StoredRecord[]]));

  const fromNewer = t('Some records need a newer Diversions. Reload the page to update.');
  const leftOut = new Set<string>();
  const noteDamage = (kind: string): unknown =>
    leftOut.add(t('Some records are damaged: {kind}.', { kind }));
  for (const record of swapMedia(backedUp, Blob, (blob) => buffers.get(blob)))
    if (!byOwner.get(ownerOf(record))?.push(record)) leftOut.add(fromNewer);

  const values = new Map([...kinds.values()].map((kind) => [kind, new Map<string, unknown>()]));
  for (const { state } of applications) {
    const own = byOwner.get(state.id) ?? [];
    const { records, damaged } = await migrateBackedUp(state, own, isLong, withMedia);
    damaged.forEach(noteDamage);
    for (const record of records) {
      const kind = kinds.get(record.kind);
      const reading = kind?.parse(record);
      if (!kind || !reading || kind.isNewer(record.id)) leftOut.add(fromNewer);
      else if ('value' in reading) values.get(kind)?.set(record.id, reading.value);
      else if (reading.problem === 'newer') leftOut.add(fromNewer);
      else noteDamage(kind.format.description());
    }
  }
  const backup: Backup = <T>(kind: Kind<T>) => values.get(kind as Kind<unknown>) as Map<string, T>;

  return async () => {
    const parts = applications.flatMap(({ backupParts }) => backupParts);
    const mergings = await Promise.all(parts.map(async (part) => part(backup)));
    return {
      mergings: swapMedia(mergings, ArrayBuffer, (bytes) => blobs.get(bytes) ?? bytes),
      leftOut: [...leftOut, ...mergings.flatMap((merging) => merging.leftOut ?? [])],
    };
  };
}
