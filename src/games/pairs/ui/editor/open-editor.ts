import { t } from '../../../../lib/words';
import { answerTo, isAnswered, screen, type WimpWindow } from '../../../../wimp';
import { loadCardSet, suggestedName } from '../../store/card-sets';
import type { PairsSession } from '../../store/pairs-types';
import { Editing } from './editing.svelte';
import Editor from './Editor.svelte';
import { SetDraft } from './set-draft.svelte';
import { listDrafts, StoredDraft } from '../../store/drafts';

/** A new set has no id until it is saved, so its window is found through its editing. */
const editors = new Map<WimpWindow, Editing>();

// eslint-disable-next-line player/no-bare-words -- stored with the window's place
const windowId = (number: number): string => `editor ${number}`;

/** Gives nothing if Pairs has quit meanwhile. */
export async function newCardSet(
  session: PairsSession,
  from?: 'list',
): Promise<Editing | undefined> {
  const draft = new SetDraft(await suggestedName());
  if (from === 'list') draft.useWordCards();
  return openEditor(session, draft);
}

export async function editCardSet(session: PairsSession, id: string): Promise<void> {
  await reopenDrafts(session);
  const set = await loadCardSet(id);
  const [open] = [...editors].find(([, { draft }]) => draft.base?.id === id) ?? [];
  if (open) session.task.openWindow(open.spec);
  else if (set) openEditor(session, new SetDraft(set.name, set));
  else await session.task.report(t('That card set has gone.'));
}

/** Opens the unsaved work that no editor, in any tab, has open. */
export async function reopenDrafts(session: PairsSession): Promise<void> {
  const reopen = async (id: string): Promise<void> => {
    if (await isAnswered(id)) return;
    const stored = new StoredDraft(id);
    const unsaved = await stored.read();
    const isOpen = [...editors.values()].some((editing) => editing.stored.id === id);
    if (unsaved && !isOpen) openEditor(session, SetDraft.resumed(unsaved), stored);
  };
  await Promise.all((await listDrafts()).map(reopen));
}

function openEditor(
  session: PairsSession,
  draft: SetDraft,
  stored = new StoredDraft(),
): Editing | undefined {
  if (session.task.signal.aborted) return undefined;
  const editing = new Editing(session, draft, stored);
  let number = 1;
  while (session.task.window(windowId(number))) number++;
  const window = session.task.openWindow({
    id: windowId(number),
    kind: 'list',
    title: () => (draft.isChanged ? t('Edit card set *') : t('Edit card set')),
    help: () =>
      t(
        'This is the card set editor. Drop pictures or a list here to add them, or a picture on a card to replace it.',
      ),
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
    editing.recorder.close();
    if (editing.isDiscarded || !draft.isChanged) void stored.discard();
  });
  return editing;
}
