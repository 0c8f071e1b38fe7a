import { setTimeout as wait } from 'node:timers/promises';
import { medians, ms } from '../support/figures.js';
import { buildCommit, serveCounted, slowDown } from '../support/slow-site.js';

const earlierCommit = '58f1151';
const rounds = 5;
/** Twelve animals in English and French. */
const lesson =
  '#pairs=AQABHY3LDQIxDERrggPSHinFm5iNRTaO7CS0RB_0ZWPt7c1HM89GJ1S123a37WFmnvmwVAibJxhBMLywKAbiguo7STYmRZj-Ii3WQyhHnT-2IFquBbHbyXOE3Sn2OJXAPNPbEjSQ7JHGpvIUUhfYdxpWoVPzg6_f33cJ_gG5L6e_';

/** In the page, before its own code, so that no time is lost in asking it. */
function watchPage() {
  window.appears = (selector) =>
    new Promise((found) => {
      const look = () => {
        const element = document.querySelector(selector);
        if (!element) return;
        observer.disconnect();
        found({ element, time: performance.now(), at: Date.now() });
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { childList: true, subtree: true, attributes: true });
      look();
    });
  window.firstCell = window.appears('[role=gridcell]');
  window.appears('.pins .large button').then(({ element }) => window.plays && element.click());
}

async function arrivedBeforeFirstCell() {
  const { time } = await window.firstCell;
  return ['navigation', 'resource']
    .flatMap((type) => performance.getEntriesByType(type))
    .filter(({ responseEnd }) => responseEnd <= time)
    .map(({ encodedBodySize }) => ({ bytes: encodedBodySize }));
}

const firstCard = (page) => page.evaluate(() => window.firstCell);

async function firstClick(page) {
  await page.evaluate(async () => {
    const { element } = await window.appears('[role=gridcell][aria-label]');
    window.answer = window.appears(`[role=gridcell]:not([aria-label="${element.ariaLabel}"])`);
  });
  await page.locator('[role=gridcell]').first().click();
  return page.evaluate(() => window.answer);
}

function dropPhotos(page) {
  return page.evaluate(async () => {
    const dataTransfer = new DataTransfer();
    for (const colour of ['red', 'green', 'blue']) {
      const pen = new OffscreenCanvas(800, 600).getContext('2d');
      pen.fillStyle = colour;
      pen.fillRect(0, 0, 800, 600);
      const photo = await pen.canvas.convertToBlob({ type: 'image/jpeg' });
      dataTransfer.items.add(new File([photo], `${colour}.jpg`));
    }
    const { element } = await window.appears('[role=toolbar] button[aria-label=Pairs]');
    const since = Date.now();
    element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    return { since, ...(await window.appears('[role=alertdialog] input')) };
  });
}

/** Plays a card, and then waits until nothing has been fetched for some seconds. */
async function background(page, { sent }) {
  const { at: since } = await firstCard(page);
  await page.getByRole('gridcell').first().click();
  do await wait(500);
  while (Date.now() - sent.at(-1).at < 6000);
  return { since, at: Date.now() };
}

const timed = [
  { what: "A lesson link's first card", address: lesson, until: firstCard, most: 0.5 },
  { what: 'The first Minesweeper click', plays: true, until: firstClick, most: 0.6 },
  { what: 'The same with ?app=', address: '?app=minesweeper', until: firstClick, most: 0.6 },
];
const counted = [
  { what: 'Dropped photos open', until: dropPhotos, most: 250 },
  {
    what: 'Fetched in the background after a link',
    address: lesson,
    until: background,
    serviceWorkers: 'allow',
    most: 500,
  },
];

export default async function* measure({ browser, site }) {
  async function visit(server, { address = '', until, plays, isSlow, locale, serviceWorkers }) {
    const page = await browser.newPage({
      viewport: { width: 1280, height: 800 },
      locale: locale ?? 'en-GB',
      serviceWorkers: serviceWorkers ?? 'block',
    });
    await page.addInitScript(watchPage);
    if (plays) await page.addInitScript(() => (window.plays = true));
    if (isSlow) await slowDown(page);
    await page.goto(server.url + address, { waitUntil: 'commit' });
    const { time, since, at } = await until(page, server);
    // The page does not see what its workers fetch, and the server does not see what has arrived.
    const files = since
      ? server.sent.filter((file) => file.at >= since && file.at <= at)
      : await page.evaluate(arrivedBeforeFirstCell);
    await page.close();
    const kilobytes = files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
    return { time, kilobytes, size: `${Math.round(kilobytes)} KB in ${files.length} requests` };
  }

  const earlier = buildCommit(earlierCommit);
  const servers = [await serveCounted(site.folder), await serveCounted(earlier.folder)];
  async function visitBoth(how) {
    return [await visit(servers[0], how), await visit(servers[1], how)];
  }
  try {
    for (const { what, most, ...how } of timed) {
      const slow = { ...how, isSlow: true };
      const [english, german] = [await visitBoth(slow), await visitBoth({ ...slow, locale: 'de' })];
      const timings = servers.map((server) => async () => (await visit(server, slow)).time);
      const [now, then] = await medians(rounds, timings);
      yield {
        what: `${what}, over ${earlierCommit}`,
        value: now / then,
        most,
        detail: `${ms(now)} for ${english[0].size}, and ${ms(then)} for ${english[1].size}`,
      };
      const [more, moreThen] = german.map(({ kilobytes }, n) => kilobytes - english[n].kilobytes);
      const detail = `it was ${Math.round(moreThen)} KB`;
      yield { what: '  More in German', value: more, unit: 'KB', most: 10, detail };
    }
    for (const { what, most, ...how } of counted) {
      const [now, then] = await visitBoth(how);
      yield { what, value: now.kilobytes, unit: 'KB', most, detail: `it was ${then.size}` };
    }
  } finally {
    for (const server of servers) server.close();
    earlier.remove();
  }
}
