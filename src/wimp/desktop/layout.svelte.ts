import { untrack } from 'svelte';
import * as v from 'valibot';
import { t } from '../../lib/words';
import { writeTogether } from '../../platform/writes';
import { onStorageProblem } from '../../platform/database';
import { RecordStore, unlessUnreadable } from '../../platform/record-store';
import { openManual } from '../help/open-manual';
import { keyOf, stack } from '../windows/stack.svelte';
import type { Tasks } from './tasks.svelte';

const length = v.pipe(v.number(), v.finite());
const position = v.object({
  place: v.object({ x: length, y: length }),
  size: v.optional(v.object({ width: length, height: length })),
  isFullSize: v.boolean(),
});

const layoutSchema = v.object({
  /** From back to front. */
  open: v.array(v.string()),
  /** Those of the open windows that are on the pinboard. */
  pinned: v.optional(v.array(v.string())),
  standings: v.record(v.string(), position),
});

const store = new RecordStore({
  kind: 'desktop-layout',
  get description() {
    return t('window positions');
  },
  version: 1,
  disposable: true,
  schema: layoutSchema,
});
const id = 'current';

/** Gives the stack the stored window positions, and returns the windows that were open. */
export async function loadLayout(): Promise<string[]> {
  const { open = [], pinned = [], standings = {} } = (await unlessUnreadable(store.get(id))) ?? {};
  for (const [key, position] of Object.entries(standings)) stack.positions.set(key, position);
  for (const key of pinned) stack.pinnedBefore.add(key);
  return open;
}

export async function reopenWindows(tasks: Tasks, keys: string[]): Promise<void> {
  const windows = keys
    .map((key) => key.split('/'))
    .map(([owner, id]) => ({ task: tasks.withId(owner), owner, id }));
  // The programs load side by side, and then their windows open in order.
  for (const { task } of windows) void task.use(() => {});
  for (const { task, owner, id } of windows) {
    if (task.application.id !== owner) continue;
    if (id === 'apps') await task.use(async () => (await import('./apps')).openApps(tasks));
    else if (id === 'manual') await task.use(() => openManual(task));
    else
      await task.use((program) =>
        program.reopen ? program.reopen(id) : id === 'main' ? program.open() : undefined,
      );
  }
}

/** Stores the layout whenever it changes, but not at every step of a drag. */
export function storeLayoutOnChange(): void {
  stack.pinnedBefore.clear();
  let [stored, isPressed] = ['', false];

  function storeLayout(): void {
    const remembered = stack.backToFront.filter(
      ({ spec, outer }) =>
        outer.width > 0 && !spec.transient && !spec.docked && !/dialogue|message/.test(spec.kind),
    );
    for (const window of remembered) stack.positions.set(keyOf(window), window.position);
    if (isPressed) return;
    const layout = {
      open: remembered.map(keyOf),
      pinned: remembered.filter(({ isPinned }) => isPinned).map(keyOf),
      standings: Object.fromEntries(stack.positions),
    };
    const text = JSON.stringify(layout);
    if (stored && text !== stored) untrack(() => void writeTogether([store.putting(id, layout)]));
    stored = text;
  }

  for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'blur']) {
    const note = (): void => {
      isPressed = type === 'pointerdown';
      if (!isPressed) storeLayout();
    };
    addEventListener(type, note, type !== 'blur');
  }
  onStorageProblem(({ type }) => type === 'cleared' && (stored = 'nothing'));
  $effect.root(() => {
    $effect(storeLayout);
  });
}
