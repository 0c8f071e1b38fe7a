import { unlessUnreadable } from '../../../../platform/record-store';
import { WarmWorkers } from '../../../../platform/workers';
import type { Recording } from '../../rules/moves';
import type { Study } from '../../solver/study';
import { fillInFigures } from '../../store/game-figures';
import type { Student } from './study.worker';

/** Not the solver's worker, which must be free to deal the next no-guess board. */
const workers = new WarmWorkers<Student>(
  () => new Worker(new URL('./study.worker.ts', import.meta.url), { type: 'module' }),
);

export function study(recording: Recording, signal: AbortSignal): Promise<Study | undefined> {
  return workers.run(signal, (student) => student.studyGame(recording));
}

let latest = Promise.resolve(true);

/**
 * Brings the kept figures up to date with the replays, and says whether it could. After a failure
 * the replays are still there, to be studied next time.
 */
export function catchUp(signal: AbortSignal): Promise<boolean> {
  return (latest = latest.then(async () => {
    let isWhole = true;
    const attempt = (recording: Recording): Promise<Study | undefined> =>
      study(recording, signal).catch(() => void (isWhole = false));
    if (!signal.aborted) await unlessUnreadable(fillInFigures(attempt));
    return isWhole;
  }));
}
