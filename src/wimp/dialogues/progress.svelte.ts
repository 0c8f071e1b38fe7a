import { t } from '../../lib/words';
import { after } from '../../platform/clock';
import type { Task } from '../task';
import ProgressBox from './ProgressBox.svelte';

/** Work that ends sooner than this needs no window. */
const delayBeforeShowing = 250;
let started = 0;

/**
 * Shows a bar and a Cancel button while slow work goes on. The work's signal aborts on Cancel and
 * on Quit, and then the result is undefined.
 */
export async function withProgress<Result>(
  task: Task,
  doing: string,
  work: (signal: AbortSignal, advance: (fraction: number) => void) => Promise<Result>,
): Promise<Result | undefined> {
  const working = new AbortController();
  const { signal } = working;
  let fraction = $state(0);
  task.signal.addEventListener('abort', () => working.abort(), { signal });
  after(delayBeforeShowing, signal, () => {
    const window = task.openWindow({
      id: `progress-${started++}`,
      kind: 'dialogue',
      title: () => t('Please wait'),
      help: () => t('This shows how far the work has got.'),
      content: ProgressBox,
      props: { doing, fraction: () => fraction },
    });
    window.signal.addEventListener('abort', () => working.abort());
    signal.addEventListener('abort', () => window.close());
  });
  try {
    const result = await work(signal, (done) => (fraction = done));
    return signal.aborted ? undefined : result;
  } finally {
    working.abort();
  }
}
