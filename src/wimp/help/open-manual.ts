import { t } from '../../lib/words';
import type { MenuItem } from '../menus/menu';
import type { Task } from '../task';

export async function openManual(task: Task): Promise<void> {
  const { application } = task;
  const [manual, view] = await Promise.all([application.manual(), import('./Manual.svelte')]);
  task.openWindow({
    id: 'manual',
    kind: 'list',
    title: () => t('{name} Help', { name: application.name }),
    help: () => t('This is the manual for {name}.', { name: application.name }),
    content: view.default,
    props: { html: manual.default },
    size: { width: 640, height: 560 },
    fullSize: ({ width, height }) => ({ width: Math.min(width, 760), height }),
  });
}

export function helpItem(task: Task): MenuItem {
  const { name } = task.application;
  return {
    label: t('Help'),
    help: t('Click to read the manual for {name}.', { name }),
    action: () => task.use(() => openManual(task)),
  };
}
