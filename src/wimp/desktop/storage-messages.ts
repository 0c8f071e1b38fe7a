import { assumeAllChanged } from '../../platform/change-listeners';
import { heldChanges, storeHeld } from '../../platform/writes';
import { onStorageProblem, type StorageProblem } from '../../platform/database';
import type { Task } from '../task';

const NOT_KEPT = 'You can play on, but games, times, choices and card sets are not being kept';

function messageFor(problem: StorageProblem): string | undefined {
  switch (problem.type) {
    case 'blocked':
      return `This browser is not letting Diversions store anything. ${NOT_KEPT}.`;
    case 'unreachable':
      return `This browser's storage has stopped answering. ${NOT_KEPT} until it does. Leave this page open, and what is new will be stored then.`;
    case 'full':
      return `This browser's storage is full. ${NOT_KEPT} until there is room. Leave this page open, and what is new will be stored then.`;
    case 'superseded':
      return `A newer Diversions has taken over the stored data: reload to use it. ${NOT_KEPT}.`;
    case 'cleared':
      return "This browser's storage has been cleared, and your earlier times, choices and card sets with it. You can play on, and from now on they are kept again. A backup would bring the rest back.";
    case 'damaged':
      return `Some stored ${problem.description} could not be read, and have been kept aside. Everything else has loaded.`;
    case 'newer':
      return `Some stored ${problem.description} are from a newer Diversions, and have been left untouched. Reload to update.`;
    case 'recovered':
      return undefined;
  }
}

/** Says each thing once, and that nothing is being kept only once until it is kept again. */
export function reportStorageProblems(desktop: Task): void {
  const told = new Set<string>();
  onStorageProblem((problem) => {
    if (problem.type === 'recovered') told.delete('not kept');
    // Storage fails for a page that is being left, and is tried again when it comes back.
    if (problem.type === 'unreachable' && (document.hidden || isLeaving)) return;
    const topic =
      'description' in problem
        ? problem.type + problem.description
        : problem.type === 'cleared'
          ? 'cleared'
          : 'not kept';
    const message = messageFor(problem);
    if (!message || told.has(topic)) return;
    told.add(topic);
    void desktop.report(message);
  });
}

let isLeaving = false;

/** Asks before the page is left with something unstored, and catches up when it comes back. */
export function guardLeaving(): void {
  addEventListener('beforeunload', (event) => {
    if (heldChanges().every(({ disposable }) => disposable)) return;
    event.preventDefault();
    void storeHeld();
  });
  addEventListener('pagehide', () => (isLeaving = true), true);
  addEventListener('pageshow', ({ persisted }) => {
    isLeaving = false;
    if (persisted) assumeAllChanged();
  });
  document.addEventListener('visibilitychange', () => document.hidden || void storeHeld());
}
