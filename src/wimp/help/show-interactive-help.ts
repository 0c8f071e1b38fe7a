import { screen } from '../screen.svelte';
import type { Task } from '../task';
import InteractiveHelp from './InteractiveHelp.svelte';

/** Opens the help window, and gives a function that closes it. */
export function showInteractiveHelp(desktop: Task, closedByPlayer: () => void): () => void {
  const window = desktop.openWindow({
    id: 'interactive-help',
    kind: 'list',
    title: 'Interactive help',
    help: 'This is the help window. Close it to turn interactive help off.',
    content: InteractiveHelp,
    props: {},
    size: { width: 617, height: screen.width < 480 ? 122 : 82 },
    floats: true,
    // Clear of where Apps opens.
    openAt: ({ height }, free) => ({ x: 340, y: free.height - height - 10 }),
  });
  window.signal.addEventListener('abort', closedByPlayer);
  return () => {
    window.signal.removeEventListener('abort', closedByPlayer);
    window.close();
  };
}
