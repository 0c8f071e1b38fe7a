import { t } from '../../lib/words';
import type { Task } from '../task';
import Welcome from './Welcome.svelte';

export function openWelcome(desktop: Task): void {
  desktop.openWindow({
    id: 'welcome',
    kind: 'panel',
    title: () => t('Welcome'),
    help: () => t('This says how to open a game and a menu.'),
    transient: true,
    content: Welcome,
    props: {},
    // Clear of the middle, where the first game opens.
    openAt: () => ({ x: 16, y: 16 }),
  });
}
