import { pickFiles } from '../../platform/files';
import type { Application } from '../../wimp';
import icon from './icon.svg';
import type { PairsProgram } from './ui/program.svelte';

export const pairs: Application<PairsProgram> = {
  id: 'pairs',
  name: 'Pairs',
  icon,
  purpose: 'Desktop memory game',
  async manual() {
    const pages = await Promise.all([
      import('../../../docs/pairs.md'),
      import('../../../docs/card-sets.md'),
    ]);
    return { default: pages.map((page) => page.default).join('') };
  },
  menu: (task) => [
    {
      label: 'Statistics...',
      help: 'Click to see how the game is going, and your past results.',
      action: () => task.use((program) => program.openStatistics()),
    },
    {
      label: 'Card sets...',
      help: 'Click to see your card sets, and to make, add or share one.',
      action: () => task.use((program) => program.openCardSets()),
    },
    {
      label: 'Add card set...',
      help: 'Click to pick pictures and sounds, a zip, or a RISC OS sprite file.',
      action: async () => task.receive(await pickFiles()),
    },
  ],
  backupParts: async () => (await import('./ui/backup-parts')).pairsBackupParts(pairs),
  openInside: (task) => void task.use((program) => program.openCardSets()),
  start: async (task) => (await import('./ui/program.svelte')).startPairs(task),
};
