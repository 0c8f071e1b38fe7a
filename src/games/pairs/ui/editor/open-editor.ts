import { answerTo, isAnswered, screen, type WimpWindow } from '../../../../wimp';
import { loadCardSet, suggestedName } from '../library/library';
import type { PairsDesk } from '../library/pairs-desk';
import { Editing } from './editing.svelte';
import Editor from './Editor.svelte';
import { SetDraft } from './set-draft.svelte';
import { listDrafts, StoredDraft } from './stored-drafts';

/** A new set has no id until it is saved, so its window is found through its editing. */
const editors = new Map<WimpWindow, Editing>();

export async function newCardSet(desk: PairsDesk): Promise<void> {
  openEditor(desk, new SetDraft(await suggestedName()));
}

export async function editCardSet(desk: PairsDesk, id: string): Promise<void> {
  await reopenDrafts(desk);
  const set = await loadCardSet(id);
  const [open] = [...editors].find(([, { draft }]) => draft.base?.id === id) ?? [];
  if (open) desk.task.openWindow(open.spec);
  else if (set) openEditor(desk, new SetDraft(set.name, set));
  else await desk.task.report('That card set has gone.');
}

/** Opens the unsaved work that no editor, in any tab, has open. */
export async function reopenDrafts(desk: PairsDesk): Promise<void> {
  const reopen = async (id: string): Promise<void> => {
    if (await isAnswered(id)) return;
    const stored = new StoredDraft(id);
    const unsaved = await stored.read();
    const isOpen = [...editors.values()].some((editing) => editing.stored.id === id);
    if (unsaved && !isOpen) openEditor(desk, SetDraft.resumed(unsaved), stored);
  };
  await Promise.all((await listDrafts()).map(reopen));
}

function openEditor(desk: PairsDesk, draft: SetDraft, stored = new StoredDraft()): void {
  if (desk.task.signal.aborted) return;
  const editing = new Editing(desk, draft, stored);
  let number = 1;
  while (desk.task.window(`editor ${number}`)) number++;
  const window = desk.task.openWindow({
    id: `editor ${number}`,
    kind: 'list',
    title: () => `Edit card set${draft.isChanged ? ' *' : ''}`,
    help: 'This is the card set editor. Drop pictures here to add them, or on a card to replace it.',
    content: Editor,
    props: { editing },
    size: screen.coarse ? { width: 620, height: screen.height } : { width: 520, height: 600 },
    fullSize: ({ width, height }) => ({ width: Math.min(width, 620), height }),
    mayClose: () => editing.mayClose(),
  });
  editors.set(window, editing);
  answerTo(() => stored.id, window.signal);
  window.signal.addEventListener('abort', () => {
    editors.delete(window);
    editing.studio.close();
    if (editing.isDiscarded || !draft.isChanged) void stored.discard();
  });
}
