import { freshId } from '../../../../platform/random';
import type { WimpWindow } from '../../../../wimp';
import type { CardSet } from '../../cardsets/card-set';
import { loadCardSet } from '../library/library';
import type { PairsDesk } from '../library/pairs-desk';
import { Editing } from './editing.svelte';
import Editor from './Editor.svelte';

/** A new set has no id until it is saved, so its window is found through its editing. */
const editors = new Map<WimpWindow, Editing>();

export function newCardSet(desk: PairsDesk): void {
  openEditor(desk);
}

export async function editCardSet(desk: PairsDesk, id: string): Promise<void> {
  const set = await loadCardSet(id);
  const [open] = [...editors].find(([, editing]) => editing.id === id) ?? [];
  if (open) desk.task.openWindow(open.spec);
  else if (set) openEditor(desk, set);
  else await desk.task.report('That card set has gone.');
}

function openEditor(desk: PairsDesk, set?: CardSet): void {
  const editing = new Editing(desk, set);
  const window = desk.task.openWindow({
    id: `editor ${freshId()}`,
    kind: 'list',
    title: () => `Edit card set${editing.draft.isChanged ? ' *' : ''}`,
    help: 'This is the card set editor. Drop pictures here to add them, or on a card to replace it.',
    content: Editor,
    props: { editing },
    size: { width: 520, height: 520 },
    fullSize: ({ width, height }) => ({ width: Math.min(width, 620), height }),
    mayClose: () => editing.mayClose(),
  });
  editors.set(window, editing);
  window.signal.addEventListener('abort', () => {
    editors.delete(window);
    editing.studio.close();
  });
}
