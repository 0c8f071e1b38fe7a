import { openManual } from '../help/open-manual';
import type { Menu, MenuDialogue, MenuItem } from '../menus/menu';
import { screen } from '../screen.svelte';
import type { Task } from '../task';

export function aboutBox({ name, purpose }: { name: string; purpose: string }): MenuDialogue {
  return { title: 'About this program', content: 'info', props: { name, purpose } };
}

export function barMenu(task: Task): Menu {
  const { name } = task.application;
  const choices: MenuItem = {
    label: 'Choices...',
    help: `Click to set up ${name} the way you like it.`,
    action: () => task.use((program) => program.openChoices()),
  };
  const [firstOwn, ...otherOwn] = [...(task.application.menu?.(task) ?? []), choices];
  const items: MenuItem[] = [
    {
      label: 'Info',
      help: `Move the pointer right to see what ${name} is, and which version.`,
      submenu: () => aboutBox(task.application),
    },
    {
      label: 'Help',
      help: `Click to read the manual for ${name}.`,
      action: () => task.use(() => openManual(task)),
    },
    { ...firstOwn, separated: true },
    ...otherOwn,
  ];
  return { title: name, items };
}

export function gameMenu(task: Task): Menu {
  const { title, items } = barMenu(task);
  const quit: MenuItem = {
    label: 'Quit',
    help: `Click to close the windows of ${title} and take it off the icon bar. Apps brings it back.`,
    shaded: screen.oneGame ? 'this page holds nothing else.' : undefined,
    separated: true,
    action: () => task.quit(),
  };
  return { title, items: [...items, quit] };
}

/** With no icon bar, one menu holds both of its menus. */
export function loneGameMenu(task: Task, desktop: Task): Menu {
  const { title, items } = gameMenu(task);
  const desktopItem: MenuItem = {
    label: 'Desktop',
    help: "Move the pointer right for the desktop's own menu, with sound, scale and help.",
    submenu: () => barMenu(desktop),
  };
  return { title, items: items.toSpliced(-1, 0, desktopItem) };
}
