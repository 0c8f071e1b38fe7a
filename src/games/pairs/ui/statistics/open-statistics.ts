import type { Task } from '../../../../wimp';
import type { LiveGame } from '../live-game.svelte';
import { loadResults, resetResults } from './past-results';
import StatisticsWindow from './StatisticsWindow.svelte';

export function openStatistics(task: Task, currentGame: () => LiveGame | undefined): void {
  void loadResults();
  task.openWindow({
    id: 'statistics',
    kind: 'panel',
    title: 'Game Statistics',
    help: 'This window follows the game of Pairs as it is played, and keeps your past results.',
    content: StatisticsWindow,
    props: { currentGame, onreset: () => task.use(() => requestReset(task)) },
  });
}

async function requestReset(task: Task): Promise<void> {
  const question =
    'Forget all your past results, and the level that Adaptive has reached? This cannot be undone.';
  if (await task.confirm(question, 'Reset')) await resetResults();
}
