import { flushSync } from 'svelte';
import { expect } from 'vitest';
import { transact } from '../../src/platform/storage/database';
import { Task } from '../../src/wimp/task';
import { storageAtRest } from './database';

const running = [];

/** Starts a game as the desktop would, though its windows are not drawn. */
export async function launch(application) {
  const task = new Task(application, async (files) => files);
  running.push(task);
  let session;
  await task.use((program) => void (session = program));
  expect(session).toBeDefined();
  return session;
}

/** Runs the game on show, as its window would. */
export function playing(session) {
  session.game.run(session.task.window('main').signal);
  return session.game;
}

/** Quits, and starts again from what was stored, with these windows open. */
export async function reload(session, ...windows) {
  await session.task.quit();
  flushSync();
  const next = await launch(session.task.application);
  for (const id of windows) await next.reopen(id);
  return next;
}

export async function quitAndForgetAll() {
  for (const task of running.splice(0)) await task.quit();
  await storageAtRest();
  await transact('readwrite', ({ records }) => records.clear());
}
