import type { Task } from '../task';

export async function openManual(task: Task): Promise<void> {
  const { application } = task;
  const [manual, view] = await Promise.all([application.manual(), import('./Manual.svelte')]);
  task.openWindow({
    id: 'manual',
    kind: 'list',
    title: `${application.name} Help`,
    help: `This is the manual for ${application.name}.`,
    content: view.default,
    props: { html: manual.default },
    size: { width: 560, height: 480 },
    fullSize: ({ width, height }) => ({ width: Math.min(width, 760), height }),
  });
}
