import { openDesktop } from '../support/site.js';

/**
 * In the page, for speed. Each round opens a window, makes moves and closes it: Minesweeper to the
 * end, and Pairs for a turn before a new deal.
 */
async function playGames(count) {
  const until = async (find) => {
    const giveUp = performance.now() + 10_000;
    while (!find()) {
      if (performance.now() > giveUp) throw new Error(`Waited in vain for ${find}`);
      await new Promise(requestAnimationFrame);
    }
    return find();
  };
  const press = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    const pointer = { ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true };
    element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
    element.dispatchEvent(new PointerEvent('pointerup', pointer));
    element.dispatchEvent(new MouseEvent('click', at));
  };
  const inside = (name, part) =>
    document.querySelector(`[role=dialog][aria-label=${name}] ${part}`);
  const named = (selector, text) =>
    [...document.querySelectorAll(selector)].find((found) =>
      found.textContent.trim().startsWith(text),
    );

  const games = {
    async Minesweeper() {
      const face = () => inside('Minesweeper', '[aria-label^="New game"]');
      const covered = () => inside('Minesweeper', '[role=gridcell][aria-label^=covered]');
      const isOver = () => /won|lost/.test(face().ariaLabel);
      press(face());
      // The new game comes once this script has yielded, as it would between real clicks.
      await new Promise(requestAnimationFrame);
      await until(() => !isOver() && covered());
      while (!isOver()) {
        const square = covered();
        press(square);
        await until(() => isOver() || !square.ariaLabel.startsWith('covered'));
      }
    },
    async Pairs() {
      const card = await until(() => inside('Pairs', '[role=gridcell][aria-label^="face down"]'));
      press(card);
      await until(() => !card.ariaLabel.startsWith('face down'));
      inside('Pairs', '[aria-haspopup=menu]').click();
      (await until(() => named('[role=menuitem]', 'New game'))).click();
      await until(() => {
        document.querySelector('[role=alertdialog] [data-default]')?.click();
        return !inside('Pairs', '[role=gridcell]:not([aria-label^="face down"])');
      });
    },
  };
  for (let played = 0; played < count; played++) {
    const name = Object.keys(games)[played % 2];
    document.querySelector(`[role=toolbar] button[aria-label=${name}]`).click();
    await until(() => inside(name, '[role=gridcell]'));
    await games[name]();
    inside(name, '[aria-label="Close window"]').click();
    await until(() => !inside(name, '*'));
  }
  await until(() => !document.querySelector('[data-flash]'));
}

export default async function* measure(bench) {
  const page = await openDesktop(bench);
  const session = await page.context().newCDPSession(page);
  const after = async (games) => {
    await page.evaluate(playGames, games);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    return { heap: Math.round(usedSize / 1000), nodes };
  };
  const [few, many] = [await after(20), await after(180)];
  yield {
    what: 'Heap after 200 games, over that after 20',
    value: many.heap / few.heap,
    most: 1.2,
    detail: `${many.heap} KB and ${few.heap} KB`,
  };
  yield {
    what: 'DOM nodes, the same',
    value: many.nodes / few.nodes,
    most: 1.2,
    detail: `${many.nodes} and ${few.nodes}`,
  };
  await page.close();
}
