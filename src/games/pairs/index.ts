import { pickFiles } from '../../platform/files';
import type { Application } from '../../wimp';
import icon from './icon.svg';
import type { PairsProgram } from './ui/program.svelte';

export const pairs: Application<PairsProgram> = {
  id: 'pairs',
  name: 'Pairs',
  icon,
  purpose: 'Desktop memory game',
  manual: () => import('../../../docs/pairs.md'),
  menu: (task) => [
    {
      label: 'Statistics...',
      help: 'Click to see how the game is going, and your past results.',
      action: () => task.use((program) => program.openStatistics()),
    },
    {
      label: 'Add card set...',
      help: 'Click to pick a RISC OS sprite file, and keep its pictures as a card set.',
      action: async () => task.receive(await pickFiles()),
    },
  ],
  start: async (task) => (await import('./ui/program.svelte')).startPairs(task),
};
