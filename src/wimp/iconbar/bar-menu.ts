import { t } from '../../lib/words';
import { helpItem } from '../help/open-manual';
import type { Menu, MenuDialogue, MenuItem } from '../menus/menu';
import type { Application, Task } from '../task';

export function aboutBox({
  name,
  purpose,
  credit,
}: Pick<Application, 'name' | 'purpose' | 'credit'>): MenuDialogue {
  return { title: t('About this program'), content: 'info', props: { name, purpose, credit } };
}

export function barMenu(task: Task): Menu {
  const { name } = task.application;
  const choices: MenuItem = {
    label: t('Choices...'),
    help: t('Click to set up {name} the way you like it.', { name }),
    action: () => task.use((program) => program.openChoices()),
  };
  const [firstOwn, ...otherOwn] = [...(task.application.menu?.(task) ?? []), choices];
  const items: MenuItem[] = [
    {
      label: t('Info'),
      help: t('Move the pointer right to see what {name} is, and which version.', { name }),
      submenu: () => aboutBox(task.application),
    },
    helpItem(task),
    { ...firstOwn, separated: true },
    ...otherOwn,
  ];
  return { title: name, items };
}

export function gameMenu(task: Task): Menu {
  const { title, items } = barMenu(task);
  const quit: MenuItem = {
    label: t('Quit'),
    help: t(
      'Click to close the windows of {title} and take it off the icon bar. Apps brings it back.',
      { title },
    ),
    separated: true,
    action: () => task.quit(),
  };
  return { title, items: [...items, quit] };
}

/** With no icon bar, the game's menu holds the desktop's too. */
export function loneGameMenu(task: Task, desktop: Task): Menu {
  const { title, items } = barMenu(task);
  const desktopItem: MenuItem = {
    label: t('Desktop'),
    help: t("Move the pointer right for the desktop's own menu, with sound, scale and help."),
    submenu: () => barMenu(desktop),
  };
  return { title, items: [...items, desktopItem] };
}
