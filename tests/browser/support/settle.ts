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
  const root = await page.$('html');
  const look = async () => {
    const { begun, ended } = await page.evaluate(() => window.pageWork);
    return { begun: begun + requests.begun, open: begun - ended + requests.open.size };
  };
  const workInTwoFrames = async () => {
    const before = await look();
    // Unlike `requestAnimationFrame` in the page, this waits for frames with the clock stopped.
    await root.waitForElementState('stable');
    return before.open + (await look()).begun - before.begun;
  };
  await expect.poll(workInTwoFrames, { message: 'work under way', intervals: [0] }).toBe(0);
}
