import { t } from '../../lib/words';
import { heldChanges, storeHeld, withHeld } from '../../platform/writes';
import { downloadFile } from '../../platform/files';
import { covers } from '../../platform/record-range';
import { storedIn, unlessUnreadable } from '../../platform/record-store';
import icon from '../art/file-archive.svg?no-inline';
import { saveWindow } from '../dialogues/save-box';
import type { Task } from '../task';
import type { HeldRecords } from './backup.worker';
import { inBackupWorker } from './in-backup-worker';

/** Window positions suit only the screen that they were made on, so no backup holds them. */
const layout = { kind: 'desktop-layout', id: '', isPrefix: true };

export function offerBackup(desktop: Task): void {
  // Swedish writes the year first, so backups sort by date.
  // eslint-disable-next-line player/no-bare-words -- a file's name
  const name = `Diversions ${new Date().toLocaleDateString('sv')}.zip`;
  const save = (fileName: string): void => void desktop.use(() => saveBackup(desktop, fileName));
  desktop.openWindow(saveWindow({ icon, name, extension: '.zip', save }));
}

async function saveBackup(desktop: Task, fileName: string): Promise<void> {
  await storeHeld();
  const held = await heldInMemory();
  const made = await inBackupWorker(desktop, t('Making the backup...'), (backups, advance) =>
    backups.make(held, advance),
  );
  if (!made) return;
  if (made.isWhole || (await acceptsPart(desktop, held))) downloadFile(fileName, made.zip);
}

/** Whatever the browser would not store belongs in the backup too. */
async function heldInMemory(): Promise<HeldRecords> {
  const held: HeldRecords = { without: [layout], extra: [] };
  // A held update has to be applied to the stored record first.
  for (const { kind, id, isPrefix, type, withheld } of heldChanges()) {
    const range = { kind, id, isPrefix };
    if (withheld || held.without.some((done) => covers(done, range))) continue;
    const stored = type === 'update' ? await unlessUnreadable(storedIn(range)) : [];
    // If the page cannot read that record, the worker is left to try.
    if (!stored) continue;
    held.extra = held.extra.filter((record) => !covers(range, record));
    held.extra.push(...withHeld(range, stored));
    held.without.push(range);
  }
  return held;
}

async function acceptsPart(desktop: Task, { extra }: HeldRecords): Promise<boolean> {
  if (extra.length === 0) {
    await desktop.report(
      t(
        "This browser's storage could not be read, so no backup was saved. Reload the page, then try again.",
      ),
    );
    return false;
  }
  return desktop.confirm(
    t(
      "This browser's storage could not be read. This backup would lack all the games, times, choices and card sets that are stored there, and hold only what this page could not store.",
    ),
    t('Save that part'),
  );
}
