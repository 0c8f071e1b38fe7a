import { heldChanges, storeHeld, withHeld } from '../../platform/writes';
import { downloadFile } from '../../platform/files';
import { covers } from '../../platform/record-range';
import { storedIn, unlessUnreadable } from '../../platform/record-store';
import icon from '../art/file-archive.svg?no-inline';
import { saveWindow } from '../dialogues/save-box';
import type { Task } from '../task';
import type { Amendments } from './backup.worker';
import { inBackupWorker } from './in-backup-worker';

/** Window positions belong to a screen. */
const layout = { kind: 'desktop-layout', id: '', isPrefix: true };

export function offerBackup(desktop: Task): void {
  // Swedish writes the year first, so backups sort by date.
  const name = `Diversions ${new Date().toLocaleDateString('sv')}.zip`;
  const save = (fileName: string): Promise<void> =>
    desktop.use(() => saveBackup(desktop, fileName));
  desktop.openWindow(saveWindow({ icon, name, extension: '.zip', save }));
}

async function saveBackup(desktop: Task, fileName: string): Promise<void> {
  await storeHeld();
  const amendments = await heldInMemory();
  const made = await inBackupWorker(desktop, 'Making the backup...', (backups, advance) =>
    backups.make(amendments, advance),
  );
  if (!made) return;
  if (made.isWhole || (await acceptsPart(desktop, amendments))) downloadFile(fileName, made.zip);
}

/** Whatever the browser would not store belongs in the backup too. */
async function heldInMemory(): Promise<Amendments> {
  const amendments: Amendments = { without: [layout], extra: [] };
  // Had it been stored, an update would have been made to the stored record.
  for (const { kind, id, isPrefix, type, withheld } of heldChanges()) {
    const range = { kind, id, isPrefix };
    if (withheld || amendments.without.some((done) => covers(done, range))) continue;
    const stored = type === 'update' ? await unlessUnreadable(storedIn(range)) : [];
    // With nothing to build on, the update must not stand in for a record that the worker can read.
    if (!stored) continue;
    amendments.extra = amendments.extra.filter((record) => !covers(range, record));
    amendments.extra.push(...withHeld(range, stored));
    amendments.without.push(range);
  }
  return amendments;
}

async function acceptsPart(desktop: Task, { extra }: Amendments): Promise<boolean> {
  const cause = "This browser's storage could not be read";
  if (extra.length === 0) {
    await desktop.report(`${cause}, so no backup was saved. Reload the page, then try again.`);
    return false;
  }
  return desktop.confirm(
    `${cause}. This backup would lack all the games, times, choices and card sets that are stored there, and hold only what this page could not store.`,
    'Save that part',
  );
}
