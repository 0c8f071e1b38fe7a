import { onStorageProblem, type StorageProblem } from '../../platform/database';
import type { Task } from '../task';

const NOT_KEPT = 'You can play on, but games, times, choices and card sets are not being kept.';

function messageFor(problem: StorageProblem): string {
  switch (problem.type) {
    case 'unavailable':
      return `This browser is not letting Diversions store anything. ${NOT_KEPT}`;
    case 'full':
      return `This browser's storage is full. ${NOT_KEPT}`;
    case 'superseded':
      return `A newer Diversions has taken over the stored data: reload to use it. ${NOT_KEPT}`;
    case 'cleared':
      return "This browser's storage has been cleared, and your earlier times, choices and card sets with it. You can play on, and from now on they are kept again. A backup would bring the rest back.";
    case 'damaged':
      return `Some stored ${problem.description} could not be read, and have been kept aside. Everything else has loaded.`;
    case 'newer':
      return `Some stored ${problem.description} are from a newer Diversions, and have been left untouched. Reload to update.`;
  }
}

/** Says each thing once, and that nothing is being kept only once whatever the cause. */
export function reportStorageProblems(desktop: Task): void {
  const told = new Set<string>();
  onStorageProblem((problem) => {
    const topic =
      'description' in problem
        ? problem.type + problem.description
        : problem.type === 'cleared'
          ? 'cleared'
          : 'not kept';
    if (told.has(topic)) return;
    told.add(topic);
    void desktop.report(messageFor(problem));
  });
}
