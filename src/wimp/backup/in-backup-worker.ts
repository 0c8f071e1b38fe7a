import { proxy, type Remote } from 'comlink';
import { languageInUse } from '../../lib/words';
import { inWorker } from '../../platform/workers';
import { withProgress } from '../dialogues/progress.svelte';
import type { Task } from '../task';
import type { Backups } from './backup.worker';

/** Does a job off the main thread, with a progress bar. Cancel gives nothing. */
export function inBackupWorker<Result>(
  desktop: Task,
  doing: string,
  job: (backups: Remote<Backups>, advance: (fraction: number) => void) => Promise<Result>,
): Promise<Result | undefined> {
  return withProgress(desktop, doing, (signal, advance) => {
    const worker = new Worker(new URL('./backup.worker.ts', import.meta.url), { type: 'module' });
    return inWorker<Backups, Result>(worker, signal, async (backups) => {
      await backups.useLanguage(languageInUse());
      return job(backups, proxy(advance));
    });
  });
}
