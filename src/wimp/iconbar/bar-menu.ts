import type { Menu, MenuItem } from '../menus/menu';
import type { Task } from '../task';

export function barMenu(task: Task): Menu {
  const { name } = task.application;
  const choices: MenuItem = {
    label: 'Choices...',
    help: `Click to set up ${name} the way you like it.`,
    action: () => task.use((program) => program.openChoices()),
  };
  return { title: name, items: [...(task.application.menu?.(task) ?? []), choices] };
}
