import { expose } from 'comlink';
import { openDB, type IDBPDatabase } from 'idb';
import { useLanguage } from '../../lib/words';
import { makeChange, type Change } from '../../platform/storage/commits';
import { databaseName, transact, unawaited } from '../../platform/storage/database';
import type { Failure, Schema, StorageError, StoredRecord } from '../../platform/storage/database';
import type { GivenFile } from '../../platform/files';
import { readBackup, writeBackup, type Fault } from './backup-file';
import { findBackupFiles } from './backup-files';
import { swapMedia } from './swap-media';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Advance = (fraction: number) => void;

/** The share of a backup's time that goes on reading the database. */
const readingShare = 0.3;

const forExport = (record: StoredRecord): StoredRecord =>
  swapMedia(record, ArrayBuffer, (bytes) => new Blob([bytes]));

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
async function readAll(
  isWanted: (record: StoredRecord) => boolean,
  advance: Advance,
): Promise<StoredRecord[]> {
  const { store, done } = (await openAnyVersion()).transaction('records');
  unawaited(done);
  const total = await store.count();
  const records: StoredRecord[] = [];
  for await (const { value } of store) {
    if (isWanted(value)) records.push(forExport(value));
    advance(records.length / total);
  }
  await done;
  return records;
}

const backups = {
  useLanguage,

  /** `isWhole` is false if the database could not be read, and only what is unwritten is in it. */
  async make(
    unwritten: Change[],
    localKinds: string[],
    advance: Advance,
  ): Promise<{ zip: Blob; isWhole: boolean }> {
    const replaced = new Set(unwritten.map(({ kind, id }) => `${kind}/${id}`));
    const isWanted = ({ kind, id }: StoredRecord): boolean =>
      !localKinds.includes(kind) && !replaced.has(`${kind}/${id}`);
    const stored = await readAll(isWanted, (done) => advance(done * readingShare)).catch(() => {});
    const extra = unwritten.flatMap(({ kind, id, put, isLocal }) =>
      put && !isLocal ? [forExport({ kind, id, ...put })] : [],
    );
    const zip = await writeBackup([...(stored ?? []), ...extra], (done) =>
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
  async store(changes: Change[], advance: Advance): Promise<Failure | undefined> {
    // A transaction ends at any other kind of wait, so each file is read synchronously.
    const read = (blob: Blob): ArrayBuffer => new FileReaderSync().readAsArrayBuffer(blob);
    try {
      await transact('readwrite', async (stores) => {
        for (const [number, change] of changes.entries()) {
          await makeChange(swapMedia(change, Blob, read), stores);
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
