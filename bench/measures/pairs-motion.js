import { timeDrag } from '../support/dragging.js';
import { medians, ms } from '../support/figures.js';
import { pairsWindow } from '../support/pairs.js';
import { openDesktop } from '../support/site.js';
import { frames, total, traceTasks } from '../support/tracing.js';

/**
 * The time for each frame of the motion that `begin` starts. The motion is held until its page has
 * been built, and then the main thread is made to take part in every frame, as it does in a drag.
 */
async function timeMotion(page, begin) {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await begin();
  await frames(page, 10);
  let count;
  const tasks = await traceTasks(page, async () => {
    await page.mouse.move(2, 2, { steps: 2 });
    await session.send('Animation.setPlaybackRate', { playbackRate: 1 });
    count = await page.evaluate(async () => {
      let [drawn, isMoving] = [0, true];
      const ends = document.getAnimations().map(({ finished }) => finished);
      void Promise.allSettled(ends).then(() => (isMoving = false));
      for (; isMoving; drawn++) await new Promise(requestAnimationFrame);
      return drawn;
    });
  });
  await session.detach();
  if (count < 5) throw new Error(`The motion lasted only ${count} frames.`);
  return total(tasks) / count;
}

/** Plays alone with a perfect memory, until the result shows. */
async function win(page) {
  await pairsWindow(page)
    .getByRole('grid')
    .evaluate(async (grid) => {
      const cells = [...grid.querySelectorAll('[role=gridcell]')];
      const seen = new Map();
      const called = (name) => cells.filter((cell) => cell.ariaLabel === name);
      const until = async (isSo) => {
        while (!isSo()) await new Promise(requestAnimationFrame);
      };
      const turn = async (cell) => {
        cell.click();
        await until(() => cell.ariaLabel !== 'face down');
        seen.set(cell, cell.ariaLabel);
      };
      const unseen = () => called('face down').find((cell) => !seen.has(cell));
      const matchFor = (cell) =>
        called('face down').find(
          (other) => other !== cell && seen.has(other) && seen.get(other) === seen.get(cell),
        );
      while (called('face down').length > 0) {
        const first = called('face down').find(matchFor) ?? unseen();
        await turn(first);
        await turn(matchFor(first) ?? unseen());
        await until(() => first.ariaLabel !== seen.get(first));
      }
    });
}

export default async function* measure(bench) {
  const [desktop, page] = [await openDesktop(bench), await openDesktop(bench)];
  await desktop.getByRole('toolbar').getByRole('button', { name: 'Apps' }).press('Enter');
  await page.getByRole('button', { name: 'Play Pairs' }).click();
  await page.getByRole('radio', { name: 'Just me' }).check();
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  const playAgain = pairsWindow(page).getByRole('button', { name: 'Play again' });
  const deal = async () => {
    await playAgain.press('Enter');
    await playAgain.waitFor({ state: 'detached' });
  };

  const [drag, celebration, dealing] = await medians(3, [
    () => timeDrag(desktop),
    () => timeMotion(page, () => win(page)),
    () => timeMotion(page, deal),
  ]);
  for (const [what, time] of [
    ['dealing 24 cards', dealing],
    ['the celebration', celebration],
  ]) {
    yield {
      what: `A frame of ${what}, over a frame of dragging a window`,
      value: time / drag,
      most: 2,
      detail: `${ms(time)} and ${ms(drag)}`,
    };
  }
  await Promise.all([desktop.close(), page.close()]);
}
