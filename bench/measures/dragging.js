import { medians, ms } from '../support/figures.js';
import { gameWindow, openGame, playField } from '../support/minesweeper.js';
import { playLargestPairs } from '../support/pairs.js';
import { openDesktop } from '../support/site.js';
import { frames, total, traceTasks } from '../support/tracing.js';

const STEPS = 60;

/** Drags the Apps window round a circle, a step a frame, and gives the time for each. */
async function timeDrag(page) {
  await page.bringToFront();
  const apps = page.getByRole('dialog', { name: /Apps/ });
  const { x, y } = await apps.getByRole('button', { name: 'Move window' }).boundingBox();
  await page.mouse.move(x + 30, y + 8);
  await page.mouse.down();
  const tasks = await traceTasks(page, async () => {
    for (let step = 0; step < STEPS; step++) {
      const angle = (2 * Math.PI * step) / STEPS;
      await page.mouse.move(560 + 350 * Math.cos(angle), 300 + 200 * Math.sin(angle));
      await frames(page, 1);
    }
  });
  await page.mouse.up();
  return total(tasks) / STEPS;
}

export default async function* measure(bench) {
  const [empty, busy] = [await openDesktop(bench), await openDesktop(bench)];
  await playLargestPairs(busy);
  await openGame(busy, 'Minesweeper');
  await playField(busy, { width: 100, height: 100, mineCount: 2000 });
  await gameWindow(busy).getByRole('grid').press('Space');
  for (const page of [empty, busy]) {
    await page.getByRole('toolbar').getByRole('button', { name: 'Apps' }).press('Enter');
  }
  const [alone, over] = await medians(3, [() => timeDrag(empty), () => timeDrag(busy)]);
  yield {
    what: 'Dragging over a 100×100 field and a 20×20 board, over dragging on an empty desktop',
    value: over / alone,
    most: 1.5,
    detail: `${ms(over)} and ${ms(alone)} a frame`,
  };
  await Promise.all([empty.close(), busy.close()]);
}
