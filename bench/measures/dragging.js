import { timeDrag } from '../support/dragging.js';
import { medians, ms } from '../support/figures.js';
import { gameWindow, openGame, playField } from '../support/minesweeper.js';
import { playLargestPairs } from '../support/pairs.js';
import { openDesktop } from '../support/site.js';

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
