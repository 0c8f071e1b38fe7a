import { writeLink } from '../../formats/link';
import type { State } from '../../rules/state';
import type { Table } from '../table.svelte';
import { mayReveal } from './may-reveal';

export async function shareBoard(table: Table, play: State): Promise<void> {
  if (!(await mayReveal(table, play))) return;
  const { task } = table;
  const link = `${location.href.replace(/[?#].*/, '')}#${task.application.id}=${writeLink(play)}`;
  const isCopied = await copy(link);
  await task.ask({
    message: isCopied
      ? 'The link to this board has been copied.'
      : 'Copy this link, and send it to whoever is to play this board.',
    sign: 'information',
    buttons: ['OK'],
    field: { label: 'Link', value: link },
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
