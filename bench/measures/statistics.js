import { median, ms } from '../support/figures.js';
import { storeExpertGames } from '../support/many-games.js';
import { gameWindow, openGame } from '../support/minesweeper.js';
import { openDesktop } from '../support/site.js';

/** From the click on the menu until the chart has been painted. */
async function timeOpening(page) {
  await gameWindow(page).getByRole('button', { name: 'Menu', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Records' }).click();
  await page.evaluate(() => {
    let start;
    addEventListener('pointerup', (event) => (start = event.timeStamp), {
      capture: true,
      once: true,
    });
    window.opening = new Promise((resolve) => {
      const look = () =>
        document.querySelector('[aria-label*="latest wins at Expert"]')
          ? setTimeout(() => resolve(performance.now() - start))
          : requestAnimationFrame(look);
      look();
    });
  });
  await page.getByRole('menuitem', { name: 'Statistics...' }).click();
  const time = await page.evaluate(() => window.opening);
  await page
    .getByRole('dialog', { name: 'Minesweeper Statistics' })
    .getByRole('button', { name: 'Close window' })
    .click();
  return time;
}

export default async function* measure(bench) {
  const page = await openDesktop(bench);
  await openGame(page, 'Minesweeper');
  await page.evaluate(storeExpertGames, 10_000);
  const times = [];
  for (let round = 0; round < 5; round++) times.push(await timeOpening(page));
  await page.close();
  yield {
    what: 'Opening Statistics on 10,000 games of one level',
    value: median(times),
    unit: 'ms',
    most: 1000,
    detail: `${ms(times[0])} the first time, which also loads its code`,
  };
}
