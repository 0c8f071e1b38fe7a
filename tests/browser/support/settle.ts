import { expect } from '@playwright/test';

const requestsOf = new WeakMap();

/** Runs in the page: counts the database's connections and transactions as they begin and end. */
function countDatabaseWork() {
  const work = (window.pageWork = { begun: 0, ended: 0 });
  const count = (prototype, method, endings) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      const job = original.apply(this, args);
      work.begun++;
      const ends = endings.map((type) => new Promise((end) => job.addEventListener(type, end)));
      void Promise.race(ends).then(() => work.ended++);
      return job;
    };
  };
  count(IDBFactory.prototype, 'open', ['success', 'error']);
  count(IDBDatabase.prototype, 'transaction', ['complete', 'abort']);

  // This is taken before `page.clock` can replace it, so frames come with the clock stopped.
  const requestFrame = requestAnimationFrame.bind(window);
  work.inTwoFrames = async () => {
    const { begun, ended } = work;
    for (let frame = 0; frame < 2; frame++) {
      work.beforeFrame?.();
      await new Promise(requestFrame);
    }
    return begun - ended + (work.begun - begun);
  };
}

/** Lets `settle` be used on the context's pages. Each test's own context is watched already. */
export async function watchWork(context) {
  context.on('page', (page) => {
    const requests = { begun: 0, open: new Set() };
    requestsOf.set(page, requests);
    // A request never ends once its page has been left, or its worker has been stopped.
    page.on('framenavigated', () => requests.open.clear());
    page.on('request', (request) => {
      if (request.url().includes('.worker')) return;
      requests.begun++;
      requests.open.add(request);
    });
    for (const ending of ['requestfinished', 'requestfailed'])
      page.on(ending, (request) => requests.open.delete(request));
  });
  await context.addInitScript(countDatabaseWork);
}

/**
 * Waits until the page has nothing left to fetch, read, store or draw, so that whatever was going
 * to come of the last action has come. Call it before checking that something did not happen.
 * It does not wait for timers, which `page.clock` can run, or for a worker's answer.
 */
export async function settle(page) {
  const requests = requestsOf.get(page);
  const workInTwoFrames = async () => {
    const { begun, open } = requests;
    const wereOpen = open.size;
    const inPage = await page.evaluate(() => window.pageWork.inTwoFrames());
    return inPage + wereOpen + (requests.begun - begun);
  };
  if ((await workInTwoFrames()) === 0) return;
  await expect.poll(workInTwoFrames, { message: 'work under way', intervals: [0] }).toBe(0);
}
