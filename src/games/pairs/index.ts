import { pickFiles } from '../../platform/files';
import type { Application } from '../../wimp';
import icon from './icon.svg';

export const pairs: Application = {
  id: 'pairs',
  name: 'Pairs',
  icon,
  purpose: 'Desktop memory game',
  manual: () => import('../../../docs/pairs.md'),
  menu: (task) => [
    {
      label: 'Add card set...',
      help: 'Click to pick a RISC OS sprite file, and keep its pictures as a card set.',
      action: async () => task.receive(await pickFiles()),
    },
  ],
  start: async (task) => (await import('./ui/program.svelte')).startPairs(task),
};
