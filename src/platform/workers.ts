import { wrap, type Remote } from 'comlink';
import { t } from '../lib/words';

type Job<Api, Result> = (api: Remote<Api>) => Promise<Result>;

/** Uses a worker for one job, and ends it afterwards. If the signal aborts first, gives nothing. */
export async function inWorker<Api, Result>(
  worker: Worker,
  signal: AbortSignal,
  job: Job<Api, Result>,
): Promise<Result | undefined> {
  try {
    return await untilInterrupted(worker, signal, job(wrap<Api>(worker)));
  } finally {
    worker.terminate();
  }
}

/** For many short jobs: a worker is kept warm between them, and ended only to cancel one. */
export class WarmWorkers<Api> {
  private idle?: { worker: Worker; api: Remote<Api> };

  constructor(private readonly start: () => Worker) {}

  async run<Result>(signal: AbortSignal, job: Job<Api, Result>): Promise<Result | undefined> {
    const worker = this.idle?.worker ?? this.start();
    const api = this.idle?.api ?? wrap<Api>(worker);
    this.idle = undefined;
    try {
      const result = await untilInterrupted(worker, signal, job(api));
      if (!signal.aborted) this.idle ??= { worker, api };
      return result;
    } finally {
      if (this.idle?.worker !== worker) worker.terminate();
    }
  }
}

async function untilInterrupted<Result>(
  worker: Worker,
  signal: AbortSignal,
  work: Promise<Result>,
): Promise<Result | undefined> {
  const done = new AbortController();
  const interrupted = new Promise<undefined>((resolve, reject) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined), { signal: done.signal });
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || t('Part of the program could not be loaded.')));
    };
  });
  try {
    return await Promise.race([interrupted, work]);
  } finally {
    // The default reason keeps its stack, by which a warm worker would hold a closed window.
    done.abort('done');
  }
}
