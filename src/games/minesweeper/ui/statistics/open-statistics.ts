import { t } from '../../../../lib/words';
import { downloadFile } from '../../../../platform/files';
import { saveWindow, type Task } from '../../../../wimp';
import { levelIdOf } from '../../rules/progress/game-figures';
import { forgetStatistics, gameFigures } from '../../store/game-figures';
import { LiveRecords } from '../../store/live-records.svelte';
import { tallies } from '../../store/records';
import type { MinesweeperSession } from '../session/session';
import icon from '../sharing/file.svg?no-inline';
import StatisticsWindow from './StatisticsWindow.svelte';
import { catchUp } from './studying';

export async function openStatistics(session: MinesweeperSession): Promise<void> {
  const { task } = session;
  const [levels, figures] = await Promise.all([
    LiveRecords.of(tallies),
    LiveRecords.of(gameFigures),
    session.peek(),
  ]);
  task.openWindow({
    id: 'statistics',
    kind: 'panel',
    onKey: (event) => session.keyPressed(event),
    title: () => t('Minesweeper Statistics'),
    help: () => t('This is how your games have gone, level by level.'),
    content: StatisticsWindow,
    props: {
      levels,
      figures,
      firstLevel: levelIdOf(session.game?.setUp ?? { kind: session.slot }),
      catchUp: () => catchUp(task.signal),
      onexport: () => offerCsv(task),
      onreset: () => task.use(() => reset(task)),
    },
  });
}

function offerCsv(task: Task): void {
  const save = (fileName: string): void =>
    void task.use(async () => {
      const { figuresCsv } = await import('../../formats/figures-csv');
      await catchUp(task.signal);
      const csv = figuresCsv((await gameFigures.list()).values());
      downloadFile(fileName, new Blob([csv], { type: 'text/csv' }));
    });
  const name = `${t('Games', {}, 'name of a file')}.csv`;
  task.window('save')?.close();
  task.openWindow(
    saveWindow({
      icon,
      name,
      extension: '.csv',
      get note() {
        return t('It has a row for each finished game, at every level.', {}, 'of a file');
      },
      save,
    }),
  );
}

async function reset(task: Task): Promise<void> {
  if (!(await task.confirm(t('Forget all these figures? This cannot be undone.'), t('Reset'))))
    return;
  // Wins without flags must reach their best times first.
  await catchUp(task.signal);
  await forgetStatistics();
}
