import { settle } from '../settle';
import { enclose } from './enclosure';

/** Runs in a page or a worker. The product takes all its chance from `getRandomValues`. */
function seedChance(seed) {
  // Each load of a page has other numbers, or it would repeat the ids of the load before.
  const { sessionStorage } = globalThis.location.protocol === 'about:' ? {} : globalThis;
  const load = Number(sessionStorage?.monkeyLoads ?? 0);
  sessionStorage?.setItem('monkeyLoads', load + 1);
  let state = ((seed * 7919 + load * 104_729) % 2147483646) + 1;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (const index of bytes.keys()) bytes[index] = (state = (state * 48271) % 2147483647) >> 8;
    return array;
  };
}

/** Runs in the page: has `settle` wait for workers, decoding and the microphone too. */
function countSlowWork() {
  const count = (job) => {
    window.pageWork.begun++;
    const end = () => window.pageWork.ended++;
    job.then(end, end);
    return job;
  };
  const afterEachCall = (owner, method, watch) => {
    const original = owner[method];
    owner[method] = function (...args) {
      return watch(original.apply(this, args), this, ...args);
    };
  };
  for (const [owner, ...methods] of [
    [window, 'createImageBitmap'],
    [Blob.prototype, 'arrayBuffer', 'text'],
    [HTMLImageElement.prototype, 'decode'],
    [OffscreenCanvas.prototype, 'convertToBlob'],
    [BaseAudioContext.prototype, 'decodeAudioData'],
    [OfflineAudioContext.prototype, 'startRendering'],
    [window.MediaDevices?.prototype, 'getUserMedia'],
    [window.Clipboard?.prototype, 'writeText'],
  ]) {
    for (const method of owner ? methods : []) afterEachCall(owner, method, count);
  }
  // An animation runs in real time, so it is sent to its end.
  window.pageWork.beforeFrame = () => {
    for (const animation of document.getAnimations()) {
      if (animation.playState !== 'running') continue;
      if (animation.effect.getComputedTiming().endTime === Infinity) continue;
      count(animation.finished);
      animation.finish();
    }
  };
  // Comlink answers a call with a message of the same id. It also tidies up, whenever garbage is
  // collected, with messages to workers that have stopped.
  afterEachCall(Worker.prototype, 'postMessage', (_, worker, { id, type }) => {
    if (type !== 'APPLY') return;
    const answered = new Promise((end) => {
      worker.addEventListener('message', ({ data }) => data.id === id && end());
      for (const ending of ['error', 'stopped']) worker.addEventListener(ending, end);
    });
    count(answered);
  });
  afterEachCall(Worker.prototype, 'terminate', (_, worker) => {
    worker.dispatchEvent(new Event('stopped'));
  });
}

/**
 * Takes chance, time and the speed of the machine out of a page's behaviour. Gives `rest`, which
 * waits for all work to end, lets some milliseconds pass, and waits again.
 */
export async function makeRepeatable(page, seed) {
  const answersGiven = await enclose(page);
  await page.addInitScript(seedChance, seed);
  await page.addInitScript(countSlowWork);
  await page.context().route(/\.worker/, async (route) => {
    const body = `(${seedChance})(${seed});${await (await route.fetch()).text()}`;
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);

  async function finishWork() {
    try {
      do await settle(page);
      while (await answersGiven());
    } catch (error) {
      // A control may reload the page.
      if (!/context was destroyed|not attached|Cannot find context/.test(error.message))
        throw error;
      await page.waitForLoadState();
      await finishWork();
    }
  }

  return async (milliseconds = 100) => {
    await finishWork();
    if (milliseconds === 0) return;
    await page.clock.runFor(milliseconds);
    await finishWork();
  };
}
