import { test as base, expect } from '@playwright/test';
import { fixChance } from '../../browser/support/minesweeper';
import { middleOf } from '../../support/real-browser/controls';
import { launchFirefox } from './launch';

export { expect };

/** `tab` is a first visit. Any exception or console error fails. */
export const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright insists on a pattern here.
    async ({}, use) => {
      const firefox = await launchFirefox();
      await use(firefox);
      await firefox.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  async tab({ firefox }, use) {
    const context = await firefox.createBrowserContext();
    const tab = await context.newPage();
    const faults = [];
    tab.on('pageerror', (fault) => faults.push(String(fault.stack ?? fault)));
    tab.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
    await fixChance({ addInitScript: tab.evaluateOnNewDocument.bind(tab) });
    await tab.goto(process.env.DIVERSIONS_TEST_SITE);
    await middleOf(tab, 'Play Pairs');
    await use(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});
