import type { Task } from '../../../../wimp';
import { tableFor, tableId, type BestTimes } from '../../rules/records';
import { bestTimes, tallies } from '../../store/records';
import type { Table } from '../table.svelte';
import BestTimesWindow from './BestTimesWindow.svelte';
import { LiveRecords } from './live-records.svelte';
import StatisticsWindow from './StatisticsWindow.svelte';
import { tableTitle } from './table-titles';

export async function openBestTimes(table: Table): Promise<void> {
  const { task } = table;
  const current = (): { table?: string; time?: string } => {
    const { result, play } = table.game;
    const name = result?.table ?? tableFor(play);
    return { table: name && tableId(name), time: result?.id };
  };
  task.openWindow({
    id: 'best-times',
    kind: 'panel',
    onKey: (event) => table.keyPressed(event),
    title: 'Best times',
    help: 'These are your ten best times at each level.',
    content: BestTimesWindow,
    props: {
      view: await LiveRecords.of(bestTimes),
      current,
      onwatch: ({ id }) =>
        task.use(async () => (await import('../replays/open-replays')).watchStored(table, id)),
      onreset: (times) => resetTimes(task, times),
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

export async function openStatistics(table: Table): Promise<void> {
  const { task } = table;
  const { kind, level = 'userDefined' } = table.game.play.setUp;
  const onreset = async (): Promise<void> => {
    if (await task.confirm('Forget all these figures? This cannot be undone.', 'Reset'))
      await tallies.deleteAll();
  };
  task.openWindow({
    id: 'statistics',
    kind: 'panel',
    onKey: (event) => table.keyPressed(event),
    title: 'Minesweeper Statistics',
    help: 'This is how your games have gone, level by level.',
    content: StatisticsWindow,
    props: { view: await LiveRecords.of(tallies), level: `${kind}/${level}`, onreset },
  });
}
