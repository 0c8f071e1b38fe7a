import { t } from '../../../../lib/words';
import type { Task } from '../../../../wimp';
import type { PairsSession } from '../../store/pairs-types';
import { loadResults, resetResults } from '../../store/past-results';
import StatisticsWindow from './StatisticsWindow.svelte';

export async function openStatistics(session: PairsSession): Promise<void> {
  const { task } = session;
  await Promise.all([session.peek(), loadResults()]);
  task.openWindow({
    id: 'statistics',
    kind: 'panel',
    title: () => t('Game Statistics'),
    help: () =>
      t('This window follows the game of Pairs as it is played, and keeps your past results.'),
    content: StatisticsWindow,
    props: {
      currentGame: () => session.game?.recording,
      onreset: () => task.use(() => requestReset(task)),
    },
  });
}

async function requestReset(task: Task): Promise<void> {
  const question = t(
    'Forget all your past results, and the level that Adaptive has reached? This cannot be undone.',
  );
  if (await task.confirm(question, t('Reset'))) await resetResults();
}
