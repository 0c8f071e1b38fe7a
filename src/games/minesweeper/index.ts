import type { Application } from '../../wimp';
import icon from './icon.svg';

export const minesweeper: Application = {
  id: 'minesweeper',
  name: 'Minesweeper',
  icon,
  purpose: 'Clear a field of hidden mines',
  manual: () => import('../../../docs/minesweeper.md'),
  start: async (task) => (await import('./ui/program.svelte')).startMinesweeper(task),
};
