import { t } from '../../lib/words';
import { screen } from '../screen.svelte';
import type { Task } from '../task';
import InteractiveHelp from './InteractiveHelp.svelte';

/** Opens the help window, until the signal aborts. */
export function showInteractiveHelp(
  desktop: Task,
  signal: AbortSignal,
  closedByPlayer: () => void,
): void {
  const height = screen.width < 480 ? 122 : screen.phone ? 62 : 82;
  // A phone has nowhere else to move it to, so other windows make room.
  screen.dockHeight = screen.phone || screen.oneGame ? height + screen.toolPitch + 2 : 0;
  const window = desktop.openWindow({
    id: 'interactive-help',
    kind: 'list',
    title: () => t('Interactive help'),
    help: () => t('This is the help window. Close it to turn interactive help off.'),
    content: InteractiveHelp,
    props: {},
    size: { width: 617, height },
    docked: true,
    // Clear of where Apps opens.
    openAt: (_, free) => ({ x: 340, y: free.height }),
  });
  window.signal.addEventListener('abort', closedByPlayer);
  signal.addEventListener('abort', () => {
    window.signal.removeEventListener('abort', closedByPlayer);
    window.close();
    screen.dockHeight = 0;
  });
}
