import { wrap, type Remote } from 'comlink';

/** Uses a worker for one job, and ends it afterwards. If the signal aborts first, gives nothing. */
export async function inWorker<Api, Result>(
  worker: Worker,
  signal: AbortSignal,
  job: (api: Remote<Api>) => Promise<Result>,
): Promise<Result | undefined> {
  const done = new AbortController();
  const interrupted = new Promise<undefined>((resolve, reject) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined), { signal: done.signal });
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || 'part of the program could not be loaded'));
    };
  });
  try {
    return await Promise.race([interrupted, job(wrap<Api>(worker))]);
  } finally {
    done.abort();
    worker.terminate();
  }
}
