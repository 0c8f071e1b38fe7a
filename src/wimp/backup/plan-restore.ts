import { t } from '../../lib/words';
import type { StoredRecord } from '../../platform/database';
import type { Backup, BackupPart, Merging, Section } from '../../platform/backup-part';
import { covers } from '../../platform/record-range';
import { readRecord } from '../../platform/stored-format';
import { swapMedia } from './swap-media';

export interface Plan {
  /** One for each backup part, in their order. Pictures and sounds are Blobs, as in the records. */
  mergings: Merging[];
  leftOut: string[];
}

/** What restoring these records would change, and which of them cannot be used. */
export async function planRestore(
  backupParts: BackupPart[],
  backedUp: StoredRecord[],
): Promise<Plan> {
  // A merge never looks at media, so an empty buffer stands for each file, and spares the memory.
  const media = new Map<ArrayBuffer, Blob>();
  const records = swapMedia(backedUp, Blob, (content) => {
    const standIn = new ArrayBuffer(0);
    media.set(standIn, content);
    return standIn;
  });

  const fromNewer = t('Some records need a newer Diversions. Reload the page to update.');
  const leftOut = new Set<string>();
  const sections = backupParts.flatMap((backupPart) => backupPart.sections);
  if (!records.every((record) => sections.some((section) => holds(section, record)))) {
    leftOut.add(fromNewer);
  }
  const backup: Backup = <T>(section: Section<T>) => {
    const { format } = section.store;
    const values = new Map<string, T>();
    for (const record of records.filter((record) => holds(section, record))) {
      const reading = readRecord(format, record);
      if ('value' in reading) values.set(record.id, reading.value);
      else if (reading.problem === 'newer') leftOut.add(fromNewer);
      else leftOut.add(t('Some records are damaged: {kind}.', { kind: format.description }));
    }
    return values;
  };

  const mergings = await Promise.all(backupParts.map((backupPart) => backupPart.merge(backup)));
  return {
    mergings: swapMedia(mergings, ArrayBuffer, (bytes) => media.get(bytes) ?? new Blob([bytes])),
    leftOut: [...leftOut, ...mergings.flatMap((merging) => merging.leftOut ?? [])],
  };
}

function holds<T>({ store, prefix = '' }: Section<T>, record: StoredRecord): boolean {
  return covers({ kind: store.format.kind, id: prefix, isPrefix: true }, record);
}
