import { medians, ms } from '../support/figures.js';
import { fillDatabase } from '../support/long-use.js';
import { storeExpertGames } from '../support/many-games.js';
import { openDesktop } from '../support/site.js';

/** In the page, before its own code: the time at which the icon bar or a board is first there. */
function noteArrival() {
  window.arrival = new Promise((arrived) => {
    new MutationObserver(() => {
      if (document.querySelector('[role=toolbar], [role=gridcell]')) arrived(performance.now());
    }).observe(document, { childList: true, subtree: true });
  });
}

export default async function* measure(bench) {
  const pages = [await openDesktop(bench), await openDesktop(bench)];
  await pages[1].evaluate(fillDatabase);
  await pages[1].evaluate(storeExpertGames, 10_000);
  for (const page of pages) await page.addInitScript(noteArrival);

  const starts = { 'the desktop': '', Minesweeper: '?app=minesweeper', Pairs: '?app=pairs' };
  for (const [name, query] of Object.entries(starts)) {
    const timing = (page) => async () => {
      await page.goto(bench.site.url + query);
      return page.evaluate(() => window.arrival);
    };
    const [empty, full] = await medians(9, pages.map(timing));
    if (await pages[1].getByRole('alertdialog').count())
      throw new Error('The records were refused');
    yield {
      what: `Starting ${name} with 10,000 past games and 50 card sets, over with none`,
      value: full / empty,
      most: 1.3,
      detail: `${ms(full)} and ${ms(empty)}`,
    };
  }
  await Promise.all(pages.map((page) => page.close()));
}
