import { formatList, t } from '../../lib/words';
import type { GivenFile } from '../../platform/files';
import type { Application, Task } from '../task';

/** Restores each backup among some files, wherever they were dropped, and gives the others. */
export async function takeBackups(
  desktop: Task,
  applications: Application[],
  files: GivenFile[],
): Promise<GivenFile[]> {
  let others = files;
  for (const candidate of await candidatesIn(files)) {
    const found = await inspect(desktop, candidate);
    if (!found) return [];
    if (!found.isBackup) continue;
    others = others.filter((file) => !candidate.includes(file));
    await (await import('./restore-backup')).restoreBackup(desktop, applications, candidate);
  }
  return others;
}

/** Each zip, and each folder that has a backup's index: Safari unpacks what it downloads. */
async function candidatesIn(files: GivenFile[]): Promise<GivenFile[][]> {
  const candidates: GivenFile[][] = [];
  for (const file of files) {
    const folder = /^(.*\/|)diversions-backup\.json$/.exec(file.path)?.[1];
    if (folder !== undefined) candidates.push(files.filter(({ path }) => path.startsWith(folder)));
    else if (await isZip(file)) candidates.push([file]);
  }
  return candidates;
}

/** For files given to the desktop itself, in which no backup was found. */
export async function refuseAsBackup(desktop: Task, files: GivenFile[]): Promise<void> {
  const [first, ...more] = new Set(files.map(({ path }) => path.split('/')[0]));
  const advice = t("To open a card set or a replay, drop it on its game's icon.");
  if (more.length > 0) {
    const names = formatList([first, ...more].map((name) => `"${name}"`));
    return desktop.report(
      t('These are not backups that can be read: {names}. {advice}', { names, advice }),
    );
  }
  const isCutShort =
    (await isZip(files[0])) && (await inspect(desktop, files))?.isBackup === undefined;
  const cause = isCutShort
    ? t('It is damaged or cut short.')
    : t('It is not a backup of Diversions. {advice}', { advice });
  await desktop.report(
    t('"{name}" was not restored, and nothing has changed. {cause}', { name: first, cause }),
  );
}

/** Cancel gives nothing. */
async function inspect(
  desktop: Task,
  files: GivenFile[],
): Promise<{ isBackup?: boolean } | undefined> {
  const { inBackupWorker } = await import('./in-backup-worker');
  return inBackupWorker(desktop, t('Reading...'), async (backups) => ({
    isBackup: await backups.isBackup(files),
  }));
}

async function isZip({ content }: GivenFile): Promise<boolean> {
  return (
    (await content
      .slice(0, 2)
      .text()
      .catch(() => '')) === 'PK'
  );
}
