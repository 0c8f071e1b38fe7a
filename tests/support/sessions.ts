import { flushSync } from 'svelte';
import { expect } from 'vitest';
import { Values } from '../../src/platform/storage/collections.svelte';
import { makeChange } from '../../src/platform/storage/commits';
import { transact } from '../../src/platform/storage/database';
import { written } from '../../src/platform/storage/queue';
import { planRestore } from '../../src/wimp/backup/plan-restore';
import { Task } from '../../src/wimp/task';

const running = [];
const states = new Set();

/** Starts a game as the desktop would, though its windows are not drawn. */
export async function launch(application) {
  const task = new Task(application, async (files) => files);
  running.push(task);
  let session;
  await task.use((program) => void (session = program));
  expect(session).toBeDefined();
  states.add(session.claim.saved);
  return session;
}

/** Runs the game on show, as its window would. */
export function playing(session) {
  session.game.run(session.task.window('main').signal);
  return session.game;
}

/** Empties memory and reads the database again, as a new page would. Old records are migrated. */
export async function readAfresh() {
  await written();
  for (const state of states) {
    state.ownership = 'taking';
    for (const kind of state.kinds.values()) if (kind instanceof Values) kind.takeUp([]);
    await state.readAll(true);
  }
}

/** Quits, and starts again from what was stored, with these windows open. */
export async function reload(session, ...windows) {
  const open = session.task.windows;
  await session.task.quit();
  flushSync();
  await readAfresh();
  const next = await launch(session.task.application);
  for (const name of windows)
    await next.openWindow(name, open.find(({ spec }) => spec.declaredAs === name)?.parameters);
  return next;
}

/** Restores an application's records, declining any question. Gives the steps that it took. */
export async function restore(application, records) {
  const kept = await application.kept();
  states.add(kept.state);
  const { mergings } = await (await planRestore([kept], records))();
  const taken = mergings.filter(({ changes, question }) => changes.length > 0 && !question);
  await written();
  await transact('readwrite', (stores) =>
    Promise.all(taken.flatMap(({ changes }) => changes).map((one) => makeChange(one, stores))),
  );
  await readAfresh();
  return taken.map(({ words }) => words ?? '');
}

export async function quitAndForgetAll() {
  for (const task of running.splice(0)) await task.quit();
  flushSync();
  await written();
  await transact('readwrite', (stores) =>
    Promise.all(Object.values(stores).map((store) => store.clear())),
  );
  sessionStorage.clear();
  await readAfresh();
}
