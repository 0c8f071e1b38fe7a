import { test as base, expect } from '@playwright/test';
import { fixChance } from '../../browser/support/minesweeper';
import { middleOf } from '../../support/real-browser/controls';
import { launchWebKit } from './launch';
import { tabOf } from './tab';

export { expect };

const site = () => process.env.DIVERSIONS_TEST_SITE;

/** WebDriver reports no faults, so the page notes them where they outlast a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  console.error = note;
}

/** WebDriver can run nothing ahead of a page, so this follows each load. */
async function prepare(tab) {
  await tab.evaluate(noteFaults);
  await fixChance({ addInitScript: tab.evaluate });
}

export async function visit(tab, address = site()) {
  await tab.goto(address);
  await prepare(tab);
}

export async function reload(tab) {
  await tab.reload();
  await prepare(tab);
}

/** Goes to another page. The function that it gives comes Back, to the page as WebKit kept it. */
export async function leave(tab) {
  await tab.evaluate(() =>
    addEventListener('pageshow', ({ persisted }) => (window.wasKept = persisted)),
  );
  await tab.goto(`${site()}../../elsewhere`);
  return async () => {
    await tab.goBack();
    await expect
      .poll(() => tab.evaluate(() => window.wasKept), 'the page came from the back/forward cache')
      .toBe(true);
  };
}

/** `tab` is a first visit. Any exception or console error fails. */
export const test = base.extend({
  webKit: [
    // eslint-disable-next-line no-empty-pattern -- Playwright insists on a pattern here.
    async ({}, use) => {
      const webKit = await launchWebKit();
      await use(webKit);
      webKit.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  async openTab({ webKit }, use) {
    const session = await webKit.newSession();
    const tabs = [];
    await use(async () => {
      const handle = tabs.length
        ? (await session('POST', '/window/new', { type: 'window' })).handle
        : await session('GET', '/window');
      const tab = tabOf(session, handle);
      tabs.push(tab);
      await tab.resize(1280, 900);
      await visit(tab);
      return tab;
    });
    try {
      for (const tab of tabs) expect(await tab.evaluate(() => sessionStorage.faults)).toBeNull();
    } finally {
      await session('DELETE', '');
    }
  },
  async tab({ openTab }, use) {
    const tab = await openTab();
    await middleOf(tab, 'Play Pairs');
    await use(tab);
  },
});
