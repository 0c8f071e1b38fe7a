import { t } from '../../lib/words';
import type { Application } from '../task';
import Filer from '../filer/Filer.svelte';
import type { FilerItem, Opening } from '../filer/filer-item';
import { helpItem } from '../help/open-manual';
import type { Tasks } from './tasks.svelte';

export function openApps(tasks: Tasks): void {
  const items = (): FilerItem[] =>
    tasks.applications.map(({ id, name, icon }) => ({
      id,
      icon,
      name: `!${name}`,
      help: t(
        'This is {name}. Double-click to put it on the icon bar, or to play it if it is there.',
        { name },
      ),
    }));
  const open = (application: Application, { shift }: Opening): void => {
    const { openInside } = application;
    if (shift && openInside) openInside(tasks.launch(application));
    else tasks.run(application);
  };
  tasks.desktop.openWindow({
    id: 'apps',
    kind: 'list',
    // eslint-disable-next-line player/no-bare-words -- a RISC OS path
    title: `Resources:$.Apps`,
    help: () => t('This is the Apps directory, which holds the games.'),
    content: Filer,
    props: {
      get label() {
        return t('Apps');
      },
      get items() {
        return items();
      },
      onopen: (item, how) =>
        open(
          tasks.applications.find(({ id }) => id === item.id)!,
          how,
        ),
    },
    menu: () => ({
      title: t('Filer'),
      items: [
        ...tasks.applications.map((application) => ({
          label: t("Run '!{name}'", { name: application.name }),
          help: t('Click to put {name} on the icon bar, or to play it if it is there.', {
            name: application.name,
          }),
          action: () => tasks.run(application),
        })),
        { ...helpItem(tasks.desktop), separated: true },
      ],
    }),
    size: { width: 300, height: 132 },
    openAt: ({ height }, free) => ({ x: 8, y: free.height - height - 8 }),
  });
}
