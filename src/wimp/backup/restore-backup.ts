import { t } from '../../lib/words';
import type { GivenFile } from '../../platform/files';
import { written, type Change, type Merging } from '../../platform/storage';
import { Owned } from '../../platform/storage/collections.svelte';
import { StorageError, type Failure, type StoredRecord } from '../../platform/storage/database';
import { tellOtherTabs } from '../../platform/storage/notices';
import type { Application, Kept, Task } from '../task';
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
  try {
    await restore(desktop, await Promise.all(applications.map(({ kept }) => kept())), records);
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    await refuse(error.failure);
  }
}

async function restore(desktop: Task, kept: Kept[], records: StoredRecord[]): Promise<void> {
  // What is here must be known, to tell what would be new.
  await Promise.all(kept.map(({ state }) => state.readAll()));
  if (kept.some(({ state }) => !state.isRead)) throw new StorageError('unreachable');
  const plan = await planRestore(kept, records);
  const agreed = await askAbout(desktop, await plan());
  if (!agreed) return;
  // Play may have gone on while the questions were open.
  const { mergings, leftOut } = await plan();
  const declined = mergings.filter(({ question }, part) => question && !agreed.has(part));
  const changes = mergings.flatMap((merging) =>
    declined.includes(merging) ? [] : merging.changes,
  );
  if (changes.length > 0) {
    // It must not pass what is waiting to be stored.
    if (!(await written())) throw new StorageError('blocked');
    const result = await inBackupWorker(desktop, t('Restoring...'), async (backups, advance) => ({
      failure: await backups.store(changes, advance),
    }));
    if (result?.failure) throw new StorageError(result.failure);
    // Cancel may have come just too late, so everything is read again even then.
    await readAgain(kept, changes);
    if (!result) return;
    void navigator.storage?.persist?.().catch(() => false);
  }
  const notDone = declined.flatMap(({ words }) => words ?? []);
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
  const harmless = plan.mergings.filter(isHarmless);
  const steps = harmless.flatMap(({ words }) => words ?? []);
  if (steps.length === 0 && harmless.length > 0) steps.push(t('Add to your records.'));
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

async function readAgain(kept: Kept[], changes: Change[]): Promise<void> {
  const states = kept.map(({ state }) => state);
  const withGames = states.filter(({ kinds }) =>
    changes.some(({ kind }) => kinds.get(kind) instanceof Owned),
  );
  const changed = changes.map(({ kind, id }) => ({ kind, id }));
  tellOtherTabs({ changed, taken: withGames.map(({ id }) => id) });
  for (const state of withGames) state.outdate();
  await Promise.all(states.map((state) => state.readAll(true)));
}

function listed(heading: string, items: string[]): string[] {
  return items.length > 0 ? [heading, items.map((item) => `• ${item}`).join('\n')] : [];
}
