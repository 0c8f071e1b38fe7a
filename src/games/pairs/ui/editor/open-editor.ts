import { freshId } from '../../../../platform/random';
import { screen, type WimpWindow } from '../../../../wimp';
import type { CardSet } from '../../cardsets/card-set';
import { loadCardSet, suggestedName } from '../library/library';
import type { PairsDesk } from '../library/pairs-desk';
import { Editing } from './editing.svelte';
import Editor from './Editor.svelte';

/** A new set has no id until it is saved, so its window is found through its editing. */
const editors = new Map<WimpWindow, Editing>();

export async function newCardSet(desk: PairsDesk): Promise<void> {
  openEditor(desk, await suggestedName());
}

export async function editCardSet(desk: PairsDesk, id: string): Promise<void> {
  const set = await loadCardSet(id);
  const [open] = [...editors].find(([, editing]) => editing.id === id) ?? [];
  if (open) desk.task.openWindow(open.spec);
  else if (set) openEditor(desk, set.name, set);
  else await desk.task.report('That card set has gone.');
}

function openEditor(desk: PairsDesk, name: string, set?: CardSet): void {
  const editing = new Editing(desk, name, set);
  const window = desk.task.openWindow({
    id: `editor ${freshId()}`,
    kind: 'list',
    fleeting: true,
    title: () => `Edit card set${editing.draft.isChanged ? ' *' : ''}`,
    help: 'This is the card set editor. Drop pictures here to add them, or on a card to replace it.',
    content: Editor,
    props: { editing },
    size: screen.coarse ? { width: 620, height: screen.height } : { width: 520, height: 600 },
    fullSize: ({ width, height }) => ({ width: Math.min(width, 620), height }),
    mayClose: () => editing.mayClose(),
  });
  editors.set(window, editing);
  window.signal.addEventListener('abort', () => {
    editors.delete(window);
    editing.studio.close();
  });
}
