import { gzipSync } from 'node:zlib';
import { button, expect, test } from './support/desktop';
import { lessonLink } from './support/lesson-links';
import { square } from './support/minesweeper';

const addressesIn = (stack) =>
  stack ? [...stack.callFrames.map(({ url }) => url), ...addressesIn(stack.parent)] : [];

/** Asked for as the cards are laid out. They are held back here, to show that nothing waits. */
const notAwaited = /besley|howler/;

/** Runs in the page, and notes when a card or a square is first there. */
function noteFirstCell() {
  new MutationObserver(() => {
    if (document.querySelector('[role=gridcell]')) window.firstCellAt ??= Date.now();
  }).observe(document, { childList: true, subtree: true });
}

/**
 * Notes all that Chromium asks for before the first card or square. A file is one round trip
 * deeper than those that asked for it.
 */
async function watchFetches(page) {
  const [depths, times] = [new Map(), new Map()];
  await page.addInitScript(noteFirstCell);
  await page.route(notAwaited, () => {});
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Debugger.enable');
  await session.send('Debugger.setAsyncCallStackDepth', { maxDepth: 32 });
  const arrived = [];
  session.on('Network.responseReceived', ({ response: { url } }) => {
    if (url.endsWith('.js') && depths.has(url)) arrived.push(url);
  });
  session.on('Network.requestWillBeSent', ({ request: { url }, initiator, wallTime }) => {
    if (!url.startsWith('http') || depths.has(url)) return;
    times.set(url, wallTime * 1000);
    const askers = [initiator.url, ...addressesIn(initiator.stack)];
    // A preloaded module names no asker, so it counts as asked for by the deepest script that has come.
    const known = askers.filter((asker) => depths.has(asker));
    depths.set(
      url,
      1 + Math.max(0, ...(known.length > 0 ? known : arrived).map((asker) => depths.get(asker))),
    );
  });

  return async function fetched() {
    const until = await page.evaluate(() => window.firstCellAt);
    // A browser with no window does not fetch the tab's icon.
    const icon = await page.locator('link[rel=icon]').evaluate((link) => link.href);
    const files = [];
    for (const [url, depth] of new Map([[icon, 2], ...depths])) {
      if (times.get(url) > until || notAwaited.test(url)) continue;
      const bytes = gzipSync(await (await page.request.get(url)).body()).length;
      files.push({ name: url.split('/').at(-1) || 'index.html', bytes, depth });
    }
    return {
      bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
      requests: files.length,
      trips: Math.max(...files.map(({ depth }) => depth)),
      list: files.map(({ name, bytes, depth }) => `${bytes} ${name} (trip ${depth})`).join('\n'),
    };
  };
}

function expectWithin({ list, ...counts }, budget) {
  for (const [what, most] of Object.entries(budget))
    expect.soft(counts[what], `${what} of\n${list}`).toBeLessThanOrEqual(most);
}

const lesson = lessonLink('Animals', [
  ['dog', 'chien'],
  ['cat', 'chat'],
]);

test("a lesson link's first card arrives within its budget", async ({ page }) => {
  const fetched = await watchFetches(page);
  await page.goto(lesson);
  await expect(page.getByRole('gridcell').first()).toBeVisible();
  expectWithin(await fetched(), { bytes: 169_000, requests: 22, trips: 3 });
});

test('the first Minesweeper click is answered within its budget', async ({ page }) => {
  const fetched = await watchFetches(page);
  await page.goto('./');
  await button(page, 'Play Minesweeper').click();
  await expect(square(page, 0)).toBeVisible();
  // From here nothing more is let through, so the click is answered with what has been counted.
  await page.route('**', () => {});
  await square(page, 0).click();
  await expect(square(page, 0)).not.toHaveAccessibleName(/^covered/);
  expectWithin(await fetched(), { bytes: 164_000, requests: 20, trips: 3 });
});

for (const [name, address, part] of [
  ['Minesweeper alone', './?app=minesweeper', 'minesweeper'],
  ['Pairs alone', './?app=pairs', 'pairs-table'],
  ['a lesson link', lesson, 'lesson'],
]) {
  test(`${name} asks for all its code before the core has come`, async ({ page }) => {
    const core = new Promise((hold) => page.route(/\/core-.*\.js/, hold));
    const asked = page.waitForRequest(new RegExp(`/${part}-.*\\.css`));
    await page.goto(address, { waitUntil: 'commit' });
    await asked;
    const ahead = await page.locator('link').evaluateAll((links) => links.map(({ href }) => href));
    await page.route(
      ({ href }) => /\.(js|css)$/.test(href) && !ahead.includes(href),
      () => {},
    );
    await (await core).continue();
    await expect(page.getByRole('gridcell').first()).toBeVisible();
  });
}

test('bold text gets its own font after the first screen', async ({ page }) => {
  const bold = page.waitForResponse(/arimo-latin-700/);
  await page.goto('./');
  expect((await bold).ok()).toBe(true);
});
