import { test as base, expect } from '@playwright/test';
import { fixChance } from '../../browser/support/minesweeper';
import { launchFirefox } from './launch';

export { expect };

/** `tab` is a first visit, with the welcome dismissed. Any exception or console error fails. */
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
    await press(tab, 'OK');
    await use(tab);
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** Clicks the button or menu item of that name, once there is one. */
export async function press(tab, name, within = 'body') {
  const control = await tab.waitForFunction(
    (name, within) =>
      [...document.querySelectorAll(`${within} button`)].find(
        (button) =>
          (button.ariaLabel ?? button.innerText).trim() === name &&
          button.checkVisibility() &&
          !button.closest('[inert]'),
      ),
    {},
    name,
    within,
  );
  await control.click();
}

export const textOf = (tab) => tab.evaluate(() => document.body.innerText);

const cellsOf = (grid) => `[role=grid][aria-label=${grid}] [role=gridcell]`;

export const cellNames = (tab, grid) =>
  tab.evaluate(
    (cells) => [...document.querySelectorAll(cells)].map((cell) => cell.ariaLabel),
    cellsOf(grid),
  );

export async function pointAtCell(tab, grid, index) {
  const { x, y, width, height } = await tab.evaluate(
    (cells, index) => document.querySelectorAll(cells)[index].getBoundingClientRect().toJSON(),
    cellsOf(grid),
    index,
  );
  await tab.mouse.move(x + width / 2, y + height / 2);
}

export async function clickCell(tab, grid, index, button = 'left') {
  await pointAtCell(tab, grid, index);
  await tab.mouse.down({ button });
  await tab.mouse.up({ button });
}

/** Waits until the page has drawn what it has just been told. */
export const painted = (tab) =>
  tab.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))),
  );
