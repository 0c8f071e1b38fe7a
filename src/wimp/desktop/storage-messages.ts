import { t } from '../../lib/words';
import { onStorageProblem, type StorageProblem } from '../../platform/storage/database';
import type { Task } from '../task';

function messageFor(problem: StorageProblem): string | undefined {
  switch (problem.type) {
    case 'blocked':
      return t(
        'This browser is not letting Diversions store anything. You can play on, but games, times, choices and card sets are not being kept.',
      );
    case 'unreachable':
      return t(
        "This browser's storage has stopped answering. You can play on, but games, times, choices and card sets are not being kept until it does. Leave this page open, and what is new will be stored then.",
      );
    case 'full':
      return t(
        "This browser's storage is full. You can play on, but games, times, choices and card sets are not being kept until there is room. Leave this page open, and what is new will be stored then.",
      );
    case 'superseded':
      return t(
        'A newer Diversions has taken over the stored data: reload to use it. You can play on, but games, times, choices and card sets are not being kept.',
      );
    case 'cleared':
      return t(
        "This browser's storage has been cleared, and your earlier times, choices and card sets with it. You can play on, and from now on they are kept again. A backup would bring the rest back.",
      );
    case 'damaged':
      return t(
        'Some stored records could not be read, and have been kept aside: {kind}. Everything else has loaded.',
        { kind: problem.description },
      );
    case 'newer':
      return t(
        'Some stored records are from a newer Diversions, and have been left untouched: {kind}. Reload to update.',
        { kind: problem.description },
      );
    case 'recovered':
      return undefined;
  }
}

/** Reports each problem once. A failure to store is reported again only after a recovery. */
export function reportStorageProblems(desktop: Task): void {
  const told = new Set<string>();
  onStorageProblem((problem) => {
    if (problem.type === 'recovered') told.delete('not-kept');
    const topic =
      'description' in problem
        ? problem.type + problem.description
        : problem.type === 'cleared'
          ? 'cleared'
          : 'not-kept';
    const message = messageFor(problem);
    if (!message || told.has(topic)) return;
    told.add(topic);
    void desktop.report(message);
  });
}
