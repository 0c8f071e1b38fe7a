import { ms } from '../support/figures.js';
import { openDesktop } from '../support/site.js';
import { desktopScenes } from '../support/stalls/desktop.js';
import { minesweeperScenes } from '../support/stalls/minesweeper.js';
import { pairsScenes } from '../support/stalls/pairs.js';
import { frames, slowDown, total, traceTasks } from '../support/tracing.js';

/** A scene sets a fresh desktop up, and yields each step to time as `[what, act]`. */
const scenes = { ...desktopScenes, ...minesweeperScenes, ...pairsScenes };

function tasksOf(page, act) {
  return traceTasks(page, async () => {
    // The trace finds the page's thread by a pointer event.
    await page.mouse.move(1, 1);
    await slowDown(page, 4, async () => {
      await act();
      // What a window puts off until it has been painted counts too.
      await frames(page, 10);
      await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
    });
  });
}

export default async function* measure({ filter = '', ...bench }) {
  const names = Object.keys(scenes).filter((name) => name.includes(filter));
  if (names.length === 0)
    throw new Error(`No scene has "${filter}" in its name. Try ${Object.keys(scenes).join(', ')}.`);
  for (const name of names) {
    const page = await openDesktop(bench);
    page.setDefaultTimeout(300_000);
    for await (const [what, act] of scenes[name](page)) {
      const tasks = await tasksOf(page, act);
      yield {
        what: `${name}: ${what}`,
        value: tasks.reduce((most, { milliseconds }) => Math.max(most, milliseconds), 0),
        unit: 'ms',
        most: 200,
        detail: `${ms(total(tasks))} in all`,
      };
    }
    await page.close();
  }
}
