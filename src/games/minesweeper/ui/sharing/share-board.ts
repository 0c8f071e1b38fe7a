import { t } from '../../../../lib/words';
import { writeLink } from '../../formats/link';
import type { MinesweeperSession } from '../session/session';
import { mayReveal, type Shared } from './may-reveal';

export async function shareBoard(session: MinesweeperSession, shared: Shared): Promise<void> {
  if (!(await mayReveal(session, shared))) return;
  const { task } = session;
  const link = `${location.href.replace(/[?#].*/, '')}#${task.application.id}=${writeLink(shared.state)}`;
  const isCopied = await copy(link);
  await task.ask({
    message: isCopied
      ? t('The link to this board has been copied.')
      : t('Copy this link, and send it to whoever is to play this board.'),
    sign: 'information',
    buttons: [t('OK')],
    field: { label: t('Link'), value: link },
  });
}

/** Safari copies only during the click, so no code may be fetched on the way here. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    return true;
  } catch {
    // It was refused, or there is no clipboard, as on plain http.
    return false;
  }
}
