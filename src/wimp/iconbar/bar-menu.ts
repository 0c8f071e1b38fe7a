import InfoBox from '../dialogues/InfoBox.svelte';
import { openManual } from '../help/open-manual';
import { menuDialogue, type Menu, type MenuItem } from '../menus/menu';
import type { Task } from '../task';

export function barMenu(task: Task): Menu {
  const { name, purpose } = task.application;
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
      submenu: () => menuDialogue('About this program', InfoBox, { name, purpose }),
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
