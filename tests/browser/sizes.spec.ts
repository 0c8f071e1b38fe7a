import { gzipSync } from 'node:zlib';
import { button, expect, openGame, test } from './support/desktop';
import { square } from './support/minesweeper';

const addressesIn = (stack) =>
  stack ? [...stack.callFrames.map(({ url }) => url), ...addressesIn(stack.parent)] : [];

/** Notes all that Chromium fetches. A file is one round trip deeper than those that asked for it. */
async function watchFetches(page) {
  const depths = new Map();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Debugger.enable');
  await session.send('Debugger.setAsyncCallStackDepth', { maxDepth: 32 });
  session.on('Network.requestWillBeSent', ({ request: { url }, initiator }) => {
    if (!url.startsWith('http') || depths.has(url)) return;
    const askers = [initiator.url, ...addressesIn(initiator.stack)];
    depths.set(url, 1 + Math.max(0, ...askers.map((asker) => depths.get(asker) ?? 0)));
  });

  return async function soFar() {
    // A browser with no window does not fetch the tab's icon.
    const icon = await page.locator('link[rel=icon]').evaluate((link) => link.href);
    const files = [];
    for (const [url, depth] of new Map([[icon, 2], ...depths])) {
      const bytes = gzipSync(await (await page.request.get(url)).body()).length;
      files.push({ name: url.split('/').at(-1) || 'index.html', bytes, depth });
    }
    return {
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      depth: Math.max(...files.map(({ depth }) => depth)),
      list: files.map(({ name, bytes, depth }) => `${bytes} ${name} (trip ${depth})`).join('\n'),
    };
  };
}

test('the desktop and the first Minesweeper click arrive within their sizes', async ({ page }) => {
  const fetched = await watchFetches(page);
  await page.goto('./');
  await expect(button(page, 'Play Minesweeper')).toBeVisible();
  const desktop = await fetched();

  await openGame(page, 'Minesweeper');
  // From here nothing more is let through, so the click is answered with what has been counted.
  await page.route('**', () => {});
  const game = await fetched();
  await square(page, 0).click();
  await expect(square(page, 0)).not.toHaveAccessibleName(/^covered/);

  console.log(`Desktop: ${desktop.bytes} bytes. First click: ${game.bytes}, ${game.depth} trips.`);
  expect.soft(desktop.bytes, desktop.list).toBeLessThanOrEqual(90_000);
  // The target of 125 KB is missed (see docs/performance.md). This only guards against growth.
  expect.soft(game.bytes, game.list).toBeLessThanOrEqual(149_000);
  expect.soft(game.depth, game.list).toBeLessThanOrEqual(3);
});
