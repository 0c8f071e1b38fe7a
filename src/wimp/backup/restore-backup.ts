import { writeTogether } from '../../platform/changes';
import type { GivenFile } from '../../platform/files';
import type { Application } from '../application';
import { renewClaims } from '../tabs/claim.svelte';
import type { Task } from '../task';
import { BackupError, mostBytes, readBackup } from './backup-file';
import { keepsakesOf, planRestore } from './keepsakes';

/** Says what a backup would change, and on a Yes changes all of it or none. */
export async function restoreBackup(
  desktop: Task,
  applications: Application[],
  file: GivenFile,
): Promise<void> {
  try {
    if (file.content.size > mostBytes)
      throw new BackupError('It is larger than the limit of 1 GB.');
    const records = readBackup(new Uint8Array(await file.content.arrayBuffer()));
    const keepsakes = await keepsakesOf(applications);
    const plan = await planRestore(keepsakes, records);
    if (plan.length === 0)
      return await desktop.report('Everything in this backup is here already.', 'information');
    const list = plan.map(({ words }) => `• ${words}`).join('\n');
    if (
      !(await desktop.confirm(
        `Restoring keeps your times, results and card sets, and will:\n\n${list}`,
        'Restore',
      ))
    )
      return;

    // Play may have gone on while the question was open.
    const changes = (await planRestore(keepsakes, records)).flatMap((merging) => merging.changes);
    if (!(await writeTogether(changes, { restoring: true })))
      throw new BackupError('The browser would not store it.');
    void navigator.storage?.persist?.().catch(() => false);
    renewClaims(applications.map(({ id }) => id));
    await desktop.report('The backup has been restored.', 'information');
  } catch (error) {
    if (!(error instanceof BackupError)) throw error;
    await desktop.report(
      `"${file.path}" was not restored, and nothing has changed. ${error.message}`,
    );
  }
}
