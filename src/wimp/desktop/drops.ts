import { t } from '../../lib/words';
import { droppedFiles } from '../../platform/files';
import type { Task } from '../task';

/** Hands dropped files to the application under them. The browser must never open them itself. */
export function listenForDrops(taskAt: (target: EventTarget | null) => Task): void {
  const carriesFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer || !carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const task = taskAt(event.target);
    droppedFiles(event.dataTransfer).then(
      (files) =>
        files.length > 0 ? task.receive(files) : task.report(t('What you dropped is empty.')),
      (error: Error) =>
        task.report(t('What you dropped could not be read: {cause}', { cause: error.message })),
    );
  });
}
