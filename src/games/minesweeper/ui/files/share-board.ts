import type { Play } from '../../rules/play';
import type { Table } from '../table.svelte';
import { mayReveal } from './may-reveal';

export async function shareBoard(table: Table, play: Play): Promise<void> {
  if (!(await mayReveal(table, play))) return;
  const { task } = table;
  const link = import('../../formats/link').then(
    ({ writeLink }) =>
      `${location.href.replace(/[?#].*/, '')}#${task.application.id}=${writeLink(play.game)}`,
  );
  const [value, isCopied] = await Promise.all([link, copy(link)]);
  await task.ask({
    message: isCopied
      ? 'The link to this board has been copied.'
      : 'Copy this link, and send it to whoever is to play this board.',
    sign: 'information',
    buttons: ['OK'],
    field: { label: 'Link', value },
  });
}

/** Safari copies only during the click, so the clipboard is asked now, for text that is to come. */
async function copy(text: Promise<string>): Promise<boolean> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
    return true;
  } catch {
    // It was refused, or there is no clipboard, as on plain http.
    return false;
  }
}
