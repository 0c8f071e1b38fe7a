import { t } from '../../lib/words';
import { after } from '../../platform/clock';
import type { Task } from '../task';
import { desktopChoices } from './choices';
import ErasingWarning from './ErasingWarning.svelte';

export function warnOfErasing(desktop: Task, onbackup: () => unknown): void {
  desktopChoices.save({ warnedOfErasing: true });
  // It comes unasked, during play, so it is not built in the task that has just loaded its code.
  after(0, desktop.signal, () => openWarning(desktop, onbackup));
}

function openWarning(desktop: Task, onbackup: () => unknown): void {
  desktop.openWindow({
    id: 'erasing',
    kind: 'panel',
    title: () => t('Keep your work safe'),
    help: () => t('This says how to keep what you have made. You can carry on playing.'),
    content: ErasingWarning,
    props: { onbackup },
    docked: true,
    openAt: ({ width }, free) => ({ x: free.width - width - 8, y: 8 }),
  });
}
