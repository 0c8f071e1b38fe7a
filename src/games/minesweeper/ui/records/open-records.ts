import type { Task } from '../../../../wimp';
import { tableFor, tableId, type BestTimes } from '../../rules/records';
import type { LiveGame } from '../live-game.svelte';
import BestTimesWindow from './BestTimesWindow.svelte';
import { ShelfView } from './shelf-view.svelte';
import StatisticsWindow from './StatisticsWindow.svelte';
import { bestTimes, tallies } from './stored-records';
import { tableTitle } from './table-titles';

export async function openBestTimes(task: Task, currentGame: () => LiveGame): Promise<void> {
  const current = (): { table?: string; time?: string } => {
    const { result, play } = currentGame();
    const table = result?.table ?? tableFor(play.game);
    return { table: table && tableId(table), time: result?.id };
  };
  task.openWindow({
    id: 'best-times',
    kind: 'panel',
    title: 'Best times',
    help: 'These are your ten best times at each level.',
    content: BestTimesWindow,
    props: {
      view: await ShelfView.of(bestTimes),
      current,
      onreset: (table) => resetTimes(task, table),
    },
  });
}

async function resetTimes(task: Task, table: BestTimes): Promise<void> {
  const answer = await task.ask({
    message: `Forget the best times of "${tableTitle(table)}", or of every table? This cannot be undone.`,
    buttons: ['Reset all', 'Reset this', 'Cancel'],
  });
  if (answer)
    await (answer.button === 'Reset all'
      ? bestTimes.deleteAll()
      : bestTimes.delete(tableId(table)));
}

export async function openStatistics(task: Task, { play }: LiveGame): Promise<void> {
  const { kind, level = 'userDefined' } = play.game.setUp;
  const onreset = async (): Promise<void> => {
    if (await task.confirm('Forget all these figures? This cannot be undone.', 'Reset'))
      await tallies.deleteAll();
  };
  task.openWindow({
    id: 'statistics',
    kind: 'panel',
    title: 'Minesweeper Statistics',
    help: 'This is how your games have gone, level by level.',
    content: StatisticsWindow,
    props: { view: await ShelfView.of(tallies), level: `${kind}/${level}`, onreset },
  });
}
