import type { Application } from '../../wimp';
import icon from './icon.svg';
import { kindsOfGame } from './ui/modes/kinds';
import type { Minesweeper } from './ui/program';

export const minesweeper: Application<Minesweeper> = {
  id: 'minesweeper',
  name: 'Minesweeper',
  icon,
  purpose: 'Clear a field of hidden mines',
  manual: () => import('../../../docs/minesweeper.md'),
  menu: (task) => [
    ...kindsOfGame.map(({ kind, name, summary }) => ({
      label: name,
      help: `Click to play ${name}. ${summary}`,
      action: () => task.use((program) => program.table.playKind(kind)),
    })),
    {
      label: 'Best times...',
      help: 'Click to see your ten best times at each level.',
      separated: true,
      action: () => task.use((program) => program.openBestTimes()),
    },
  ],
  backupParts: async () =>
    (await import('./store/backup-parts')).minesweeperBackupParts(minesweeper),
  start: async (task) => (await import('./ui/program')).startMinesweeper(task),
};
