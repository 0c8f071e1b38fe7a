import { expose } from 'comlink';
import { openDB, type IDBPDatabase } from 'idb';
import { useLanguage } from '../../lib/words';
import type { PlainChange } from '../../platform/change';
import { databaseName, transact, unawaited } from '../../platform/database';
import type { Failure, Schema, StorageError, StoredRecord } from '../../platform/database';
import type { GivenFile } from '../../platform/files';
import { covers, keysOf, type RecordRange } from '../../platform/record-range';
import { readBackup, writeBackup, type Fault } from './backup-file';
import { findBackupFiles } from './backup-files';
import { withCleanPictures } from './clean-pictures';
import { swapMedia } from './swap-media';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Advance = (fraction: number) => void;

/** Records that the page could not store, and the ranges of the database to leave out. */
export interface HeldRecords {
  without: RecordRange[];
  extra: StoredRecord[];
}

/** The share of a backup's time that goes on reading the database. */
const readingShare = 0.3;

const forExport = (record: StoredRecord): StoredRecord =>
  swapMedia(withCleanPictures(record), ArrayBuffer, (bytes) => new Blob([bytes]));

/** With no version given, this also opens a database that a newer release has upgraded. */
function openAnyVersion(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(databaseName, undefined, {
    upgrade(_database, _old, _new, transaction) {
      unawaited(transaction.done);
      transaction.abort();
    },
  });
}

/** One transaction, so that a card set is never caught half saved. */
async function readAll(without: RecordRange[], advance: Advance): Promise<StoredRecord[]> {
  const { store, done } = (await openAnyVersion()).transaction('records');
  unawaited(done);
  const total = await store.count();
  const records: StoredRecord[] = [];
  for await (const { value } of store) {
    if (!without.some((range) => covers(range, value))) records.push(forExport(value));
    advance(records.length / total);
  }
  await done;
  return records;
}

const backups = {
  useLanguage,

  /** `isWhole` is false if the database could not be read, and only `extra` is in it. */
  async make(
    { without, extra }: HeldRecords,
    advance: Advance,
  ): Promise<{ zip: Blob; isWhole: boolean }> {
    const reading = readAll(without, (done) => advance(done * readingShare));
    const stored = await reading.catch(() => undefined);
    const zip = await writeBackup([...(stored ?? []), ...extra.map(forExport)], (done) =>
      advance(readingShare + done * (1 - readingShare)),
    );
    return { zip, isWhole: stored !== undefined };
  },

  /** Looks only at the list of files. Gives nothing for a zip that cannot be read. */
  isBackup: (files: GivenFile[]): Promise<boolean | undefined> =>
    findBackupFiles(files).then(Boolean, () => undefined),

  async read(files: GivenFile[], advance: Advance): Promise<StoredRecord[] | Fault> {
    const found = await findBackupFiles(files);
    return found ? readBackup(found, advance) : 'damaged';
  },

  /** Stores all the changes, or none and says why. */
  async store(changes: PlainChange[], advance: Advance): Promise<Failure | undefined> {
    // A transaction ends at any other kind of wait, so each file is read synchronously.
    const read = (blob: Blob): ArrayBuffer => new FileReaderSync().readAsArrayBuffer(blob);
    try {
      await transact('readwrite', async ({ records }) => {
        for (const [number, change] of changes.entries()) {
          if (change.type === 'delete') await records.delete(keysOf(change));
          else await records.put(swapMedia(change.record, Blob, read));
          advance(number / changes.length);
        }
      });
      return undefined;
    } catch (error) {
      return (error as StorageError).failure;
    }
  },
};

export type Backups = typeof backups;
expose(backups);
