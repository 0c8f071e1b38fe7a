import { choosePairsBoard } from '../support/pairs.js';
import { openDesktop } from '../support/site.js';
import { hurryTimers, playGames } from '../support/whole-games.js';

/** Milliseconds for the last pair to land: until then the browser holds its closed window. */
const lastMotion = 1500;

export default async function* measure(bench) {
  const page = await openDesktop(bench);
  await choosePairsBoard(page, ['Home', 'ArrowUp', 'ArrowUp']);
  await page.evaluate(hurryTimers);
  const session = await page.context().newCDPSession(page);
  const after = async (games) => {
    await page.evaluate(playGames, games);
    await page.waitForTimeout(lastMotion);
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
