import { frames, total, traceTasks } from './tracing.js';

const STEPS = 60;

/** Drags the Apps window round a circle, a step a frame, and gives the time for each. */
export async function timeDrag(page) {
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
