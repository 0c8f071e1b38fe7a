import { t } from '../../lib/words';
import type { Change } from '../../platform/change';
import { announceChange } from '../../platform/change-listeners';
import { heldChanges, storeHeld } from '../../platform/writes';
import { StorageError, type Failure, type StoredRecord } from '../../platform/database';
import type { GivenFile } from '../../platform/files';
import type { BackupPart, Merging } from '../../platform/backup-part';
import { overlaps } from '../../platform/record-range';
import { renewClaims } from '../tabs/claim.svelte';
import type { Application, Task } from '../task';
import type { Fault } from './backup-file';
import { inBackupWorker } from './in-backup-worker';
import { planRestore, type Plan } from './plan-restore';

const causes: Record<Fault | Failure, () => string> = {
  damaged: () => t('It is damaged or cut short.'),
  newer: () => t('It was made by a newer Diversions. Reload the page to update, then try again.'),
  oversized: () => t('It unpacks to over 1 GB and 20 times its size, which no true backup does.'),
  full: () => t("This browser's storage is too full for it."),
  blocked: () => t('The browser would not store it.'),
  unreachable: () =>
    t("This browser's storage could not be reached. Reload the page, then try again."),
  superseded: () =>
    t('A newer Diversions has taken over the stored data. Reload the page to use it.'),
};

/** Says what a backup would change, and on a Yes changes all of it or none. */
export async function restoreBackup(
  desktop: Task,
  applications: Application[],
  files: GivenFile[],
): Promise<void> {
  const name = files[0].path.split('/')[0];
  const refuse = (cause: Fault | Failure): Promise<void> =>
    desktop.report(
      t('"{name}" was not restored, and nothing has changed. {cause}', {
        name,
        cause: causes[cause](),
      }),
    );
  const records = await inBackupWorker(
    desktop,
    t('Reading the backup...'),
    async (backups, advance) => backups.read(files, advance),
  );
  if (typeof records === 'string') return refuse(records);
  if (!records) return;
  const parts = await Promise.all(applications.map(({ backupParts }) => backupParts?.() ?? []));
  try {
    await restore(desktop, parts.flat(), records, () =>
      renewClaims(applications.map(({ id }) => id)),
    );
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    await refuse(error.failure);
  }
}

async function restore(
  desktop: Task,
  backupParts: BackupPart[],
  records: StoredRecord[],
  onstored: () => void,
): Promise<void> {
  await storeHeld();
  const agreed = await askAbout(desktop, await planRestore(backupParts, records));
  if (!agreed) return;
  // Play may have gone on while the questions were open.
  const { mergings, leftOut } = await planRestore(backupParts, records);
  const declined = mergings.filter(({ question }, part) => question && !agreed.has(part));
  const changes = mergings.flatMap((merging) =>
    declined.includes(merging) ? [] : merging.changes,
  );
  if (changes.length > 0) {
    refuseIfHeld(changes);
    const result = await inBackupWorker(desktop, t('Restoring...'), async (backups, advance) => ({
      failure: await backups.store(changes, advance),
    }));
    if (result?.failure) throw new StorageError(result.failure);
    // Cancel may have come just too late, so everything is read again even then.
    announceChange(changes, true);
    onstored();
    if (!result) return;
    void navigator.storage?.persist?.().catch(() => false);
  }
  const notDone = declined.map(({ words }) => words);
  const summary =
    changes.length > 0
      ? t('The backup has been restored.')
      : leftOut.length + notDone.length > 0
        ? t('Nothing has changed.')
        : t('Everything in this backup is here already.');
  const message = [
    summary,
    ...listed(t('You chose not to do this:'), notDone),
    ...listed(t('Some of the backup was left out:'), leftOut),
  ].join('\n\n');
  await desktop.report(message, 'information');
}

/** Gives the parts that may replace something. Cancel gives nothing. */
async function askAbout(desktop: Task, plan: Plan): Promise<Set<number> | undefined> {
  const isHarmless = ({ changes, question }: Merging): boolean => changes.length > 0 && !question;
  const steps = plan.mergings.filter(isHarmless).map(({ words }) => words);
  const message = [
    ...listed(t('Restoring keeps your times, results and card sets, and will do this:'), steps),
    ...listed(t('Some of the backup will be left out:'), plan.leftOut),
  ].join('\n\n');
  if (steps.length > 0 && !(await desktop.confirm(message, t('Restore')))) return undefined;

  const agreed = new Set<number>();
  for (const [part, { question }] of plan.mergings.entries()) {
    if (!question) continue;
    const keepMine = t('Keep mine');
    const buttons = [t('Cancel'), t("Use the backup's"), keepMine];
    const answer = await desktop.ask({ message: question, buttons });
    if (!answer) return undefined;
    if (answer.button !== keepMine) agreed.add(part);
  }
  return agreed;
}

/** The worker knows nothing of a newer release's records, or of what this page holds in memory. */
function refuseIfHeld(changes: Change[]): void {
  if (changes.some(({ withheld }) => withheld)) throw new StorageError('superseded');
  if (heldChanges().some((held) => changes.some((change) => overlaps(held, change)))) {
    throw new StorageError('blocked');
  }
}

function listed(heading: string, items: string[]): string[] {
  return items.length > 0 ? [heading, items.map((item) => `• ${item}`).join('\n')] : [];
}
