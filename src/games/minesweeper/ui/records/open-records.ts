import { t } from '../../../../lib/words';
import type { Task } from '../../../../wimp';
import { tableFor, tableId, type BestTimes, type TableName } from '../../rules/records';
import { LiveRecords } from '../../store/live-records.svelte';
import { bestTimes } from '../../store/records';
import { playedGame } from '../session/played-game.svelte';
import type { MinesweeperSession } from '../session/session';
import { catchUp } from '../statistics/studying';
import { tableTitle } from '../words/table-titles';
import BestTimesWindow from './BestTimesWindow.svelte';

export async function openBestTimes(
  session: MinesweeperSession,
  watch: (id: string) => Promise<void>,
): Promise<void> {
  const { task } = session;
  await session.peek();
  const current = (): { table?: TableName; time?: string } => {
    const { game } = session;
    if (!game || game.setUp.day) return {};
    const { result, state } = playedGame(game);
    // Help and practice enter no table, but the next game at this level will.
    const inEarnest = {
      ...state,
      wasHelped: false,
      setUp: { ...state.setUp, practice: undefined },
    };
    const name = result?.table ?? tableFor(inEarnest);
    return { table: name, time: result?.id };
  };
  const titleOf = (table: TableName): string =>
    tableTitle(table, session.choices.current.openingStart);
  task.openWindow({
    id: 'best-times',
    kind: 'panel',
    onKey: (event) => session.keyPressed(event),
    title: () => t('Best times'),
    help: () => t('These are your ten best times at each level.'),
    content: BestTimesWindow,
    props: {
      view: await LiveRecords.of(bestTimes),
      current,
      titleOf,
      onwatch: ({ id }) => task.use(() => watch(id)),
      onreset: (times) => resetTimes(task, times, titleOf(times)),
    },
  });
  void catchUp(task.signal);
}

async function resetTimes(task: Task, table: BestTimes, title: string): Promise<void> {
  const all = t('Reset all', {}, 'tables of times');
  const answer = await task.ask({
    message: t('Forget the best times of "{title}", or of every table? This cannot be undone.', {
      title,
    }),
    buttons: [all, t('Reset this', {}, 'tables of times'), t('Cancel')],
  });
  if (!answer) return;
  // A win without flags that was studied afterwards would come back.
  await catchUp(task.signal);
  await (answer.button === all ? bestTimes.deleteAll() : bestTimes.delete(tableId(table)));
}
