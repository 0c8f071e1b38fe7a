import type { StoredRecord } from '../../platform/database';
import type { Backup, Keepsake, Merging, Section } from '../../platform/keepsake';
import { readRecord } from '../../platform/stored-format';
import type { Application } from '../application';
import { BackupError, fromNewerRelease } from './backup-file';

export async function keepsakesOf(
  applications: Pick<Application, 'keepsakes'>[],
): Promise<Keepsake[]> {
  return (
    await Promise.all(applications.map((application) => application.keepsakes?.() ?? []))
  ).flat();
}

/** This includes whatever a full store would not take, which only memory holds. */
export async function recordsOf(keepsakes: Keepsake[]): Promise<StoredRecord[]> {
  const records: StoredRecord[] = [];
  for (const { shelf, prefix } of keepsakes.flatMap(({ sections }) => sections)) {
    const { kind, version } = shelf.format;
    for (const [id, data] of await shelf.list(prefix)) records.push({ kind, id, version, data });
  }
  return records;
}

/** What restoring these records would change. One that cannot be read stops them all. */
export async function planRestore(
  keepsakes: Keepsake[],
  records: StoredRecord[],
): Promise<Merging[]> {
  const holds = <T>({ shelf, prefix = '' }: Section<T>, { kind, id }: StoredRecord): boolean =>
    kind === shelf.format.kind && id.startsWith(prefix);
  const sections = keepsakes.flatMap((keepsake) => keepsake.sections);
  if (!records.every((record) => sections.some((section) => holds(section, record)))) {
    throw new BackupError(fromNewerRelease);
  }
  const backup: Backup = (section) => {
    const { format } = section.shelf;
    const entries = records
      .filter((record) => holds(section, record))
      .map((record) => {
        const reading = readRecord(format, record);
        if ('value' in reading) return [record.id, reading.value] as const;
        throw new BackupError(
          reading.problem === 'newer' ? fromNewerRelease : `Its ${format.description} are damaged.`,
        );
      });
    return new Map(entries);
  };
  const mergings = await Promise.all(keepsakes.map((keepsake) => keepsake.merge(backup)));
  return mergings.filter(({ changes }) => changes.length > 0);
}
