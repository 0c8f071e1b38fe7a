import { untrack } from 'svelte';
import * as v from 'valibot';
import { writeTogether } from '../../platform/writes';
import { onStorageProblem } from '../../platform/database';
import { RecordStore, unlessUnreadable } from '../../platform/record-store';
import { openManual } from '../help/open-manual';
import { keyOf, stack } from '../windows/stack.svelte';
import type { Standing } from '../windows/window.svelte';
import type { Tasks } from './tasks.svelte';

const length = v.pipe(v.number(), v.finite());
const standing = v.object({
  place: v.object({ x: length, y: length }),
  size: v.optional(v.object({ width: length, height: length })),
  isFullSize: v.boolean(),
});

/** `open` goes from back to front. */
const store = new RecordStore<{ open: string[]; standings: Record<string, Standing> }>({
  kind: 'desktop-layout',
  description: 'window positions',
  version: 1,
  disposable: true,
  schema: v.object({ open: v.array(v.string()), standings: v.record(v.string(), standing) }),
});
const id = 'current';

/** Tells the stack how windows last stood, and gives those that were open. */
export async function loadLayout(): Promise<string[]> {
  const { open = [], standings = {} } = (await unlessUnreadable(store.get(id))) ?? {};
  for (const [key, stood] of Object.entries(standings)) stack.standings.set(key, stood);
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
export function keepLayout(): void {
  let [stored, isPressed] = ['', false];

  function storeLayout(): void {
    const lasting = stack.backToFront.filter(
      ({ spec, outer }) =>
        outer.width > 0 && !spec.fleeting && !spec.docked && !/dialogue|message/.test(spec.kind),
    );
    for (const window of lasting) stack.standings.set(keyOf(window), window.standing);
    if (isPressed) return;
    const layout = { open: lasting.map(keyOf), standings: Object.fromEntries(stack.standings) };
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
