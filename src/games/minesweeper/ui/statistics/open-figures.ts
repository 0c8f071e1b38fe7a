import { t } from '../../../../lib/words';
import { unlessUnreadable } from '../../../../platform/record-store';
import type { Result } from '../../store/result.svelte';
import type { MinesweeperSession } from '../session/session';
import FiguresWindow from './FiguresWindow.svelte';
import { catchUp, study } from './studying';

/** The window belongs to the result, and closes when `shown` aborts. */
export async function openFigures(
  session: MinesweeperSession,
  result: Result,
  shown: AbortSignal,
): Promise<void> {
  const { task } = session;
  const found = await study(result.recording, shown);
  if (!found) return;
  const { figures, flaglessTable } = found;
  if (flaglessTable) await catchUp(task.signal);
  const standing = flaglessTable && (await unlessUnreadable(result.standingIn(flaglessTable)));
  if (shown.aborted) return;
  task.openWindow({
    id: 'figures',
    kind: 'panel',
    transient: true,
    onKey: (event) => session.keyPressed(event),
    title: () => t('Figures', {}, 'statistics of a game'),
    help: () => t('These are all the figures of the game that has just ended.'),
    content: FiguresWindow,
    props: { figures, flaglessPlace: standing?.place },
  });
  shown.addEventListener('abort', () => task.window('figures')?.close());
}
