import type { Application } from '../application';
import Filer from '../filer/Filer.svelte';
import type { FilerItem, Opening } from '../filer/filer-item';
import type { Tasks } from './tasks.svelte';

export function openApps(tasks: Tasks): void {
  const items = tasks.applications.map(({ id, name, icon }): FilerItem => ({
    id,
    icon,
    name: `!${name}`,
    help: `This is ${name}. Double-click to put it on the icon bar, or to play it if it is there.`,
  }));
  const open = (application: Application, { shift }: Opening): void => {
    const { openInside } = application;
    if (shift && openInside) openInside(tasks.launch(application));
    else tasks.run(application);
  };
  tasks.desktop.openWindow({
    id: 'apps',
    kind: 'list',
    title: 'Resources:$.Apps',
    help: 'This is the Apps directory, which holds the games.',
    content: Filer,
    props: {
      label: 'Apps',
      items,
      onopen: (item, how) => open(tasks.applications[items.indexOf(item)], how),
    },
    menu: () => ({
      title: 'Filer',
      items: tasks.applications.map((application) => ({
        label: `Run '!${application.name}'`,
        help: `Click to put ${application.name} on the icon bar, or to play it if it is there.`,
        action: () => tasks.run(application),
      })),
    }),
    size: { width: 300, height: 132 },
    openAt: ({ height }, free) => ({ x: 8, y: free.height - height - 8 }),
  });
}
