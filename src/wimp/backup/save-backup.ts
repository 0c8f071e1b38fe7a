import { downloadFile } from '../../platform/files';
import type { Application } from '../application';
import icon from '../art/file-archive.svg?no-inline';
import { saveWindow } from '../dialogues/saving';
import type { Task } from '../task';
import { writeBackup } from './backup-file';
import { keepsakesOf, recordsOf } from './keepsakes';

export function offerBackup(desktop: Task, applications: Application[]): void {
  // Swedish writes the year first, so backups sort by date.
  const name = `Diversions ${new Date().toLocaleDateString('sv')}.zip`;
  const save = (fileName: string): Promise<void> =>
    desktop.use(async () => {
      const backup = writeBackup(await recordsOf(await keepsakesOf(applications)));
      downloadFile(fileName, new Blob([backup], { type: 'application/zip' }));
    });
  desktop.openWindow(saveWindow({ icon, name, extension: '.zip', save }));
}
