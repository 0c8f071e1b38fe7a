import type { MenuItem, Task } from '../../wimp';

/** These are on both the icon bar's menu and the window's. */
export function windowItems(task: Task): MenuItem[] {
  return [
    {
      label: 'Statistics...',
      help: 'Click to see how the game is going, and your past results.',
      action: () => task.use((program) => program.reopen?.('statistics')),
    },
    {
      label: 'Card sets...',
      help: 'Click to see your card sets, and to make, add or share one.',
      action: () => task.use((program) => program.reopen?.('card-sets')),
    },
  ];
}
