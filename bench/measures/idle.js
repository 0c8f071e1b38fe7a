import { setTimeout as pass } from 'node:timers/promises';
import { openGame } from '../support/minesweeper.js';
import { openDesktop } from '../support/site.js';

const SETTLING = 1000;
const WATCHING = 3000;

/** In the page, before its own code: knows of every timer that has yet to fire, however far off. */
function countTimers() {
  const pending = (window.pendingTimers = new Set());
  for (const kind of ['Timeout', 'Interval']) {
    const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]];
    window[`set${kind}`] = (action, ...rest) => {
      const id = set(
        (...given) => {
          if (kind === 'Timeout') pending.delete(id);
          action(...given);
        },
        ...rest,
      );
      pending.add(id);
      return id;
    };
    window[`clear${kind}`] = (id) => {
      pending.delete(id);
      clear(id);
    };
  }
}

async function* watch(page, state) {
  const browser = page.context().browser();
  await pass(SETTLING);
  await browser.startTracing(page, {
    categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline.frame'],
  });
  await pass(WATCHING);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const count = (...names) => events.filter(({ name }) => names.includes(name)).length;
  const pending = await page.evaluate(() => window.pendingTimers.size);
  yield { what: `Timers, ${state}`, value: pending + count('TimerFire'), most: 0 };
  yield {
    what: `Frames, ${state}`,
    value: count('FireAnimationFrame', 'Paint', 'DrawFrame'),
    most: 0,
  };
}

export default async function* measure(bench) {
  const page = await openDesktop(bench);
  await page.addInitScript(countTimers);
  await page.reload();
  await page.getByRole('toolbar').waitFor();
  yield* watch(page, 'with nothing open');
  await openGame(page, 'Pairs');
  await openGame(page, 'Minesweeper');
  yield* watch(page, 'with both games waiting for a first move');
  await page.close();
}
