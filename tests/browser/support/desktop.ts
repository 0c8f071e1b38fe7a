import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { addLag } from './lag';
import { named } from './language';
import { seedPages } from './seeded-deals';
import { watchWork } from './settle';

export { expect };

/** Any exception or console error fails the test, as does a request to another host. */
export const test = base.extend({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults = [];
      // Otherwise a warning would cover part of every test that adds a card set.
      await context.addInitScript(() => {
        if (navigator.storage) navigator.storage.persist = async () => true;
      });
      context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
      context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      context.on('request', (request) => {
        const url = request.url();
        if (url.startsWith('http') && !url.startsWith(baseURL)) faults.push(`Requested ${url}`);
      });
      await seedPages(context);
      await addLag(context);
      await watchWork(context);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The name is the English one, whatever language the page speaks. */
export const byRole = (within, role, name) =>
  within.getByRole(role, { name: named(within, name), exact: true });

export const iconBar = (page) => byRole(page, 'toolbar', 'Icon bar');
export const barIcon = (page, name) => button(iconBar(page), name);
export const windowCalled = (page, name) => byRole(page, 'dialog', name);
export const errorBox = (page) => page.getByRole('alertdialog');
export const button = (within, name) => byRole(within, 'button', name);

export const menuItem = (page, name) =>
  byRole(page, 'menuitem', name)
    .or(byRole(page, 'menuitemradio', name))
    .or(byRole(page, 'menuitemcheckbox', name));

export async function openDesktop(page) {
  await page.goto('./');
  await expect(iconBar(page)).toBeVisible();
}

/** On a phone, a game covers the bar until it is asked for. */
export async function showIconBar(page) {
  const tools = page.getByRole('button', { name: named(page, 'Show icon bar'), expanded: false });
  if (await tools.count()) await tools.last().dispatchEvent('click');
}

export async function openGame(page, name) {
  await showIconBar(page);
  await barIcon(page, name).click();
  await expect(windowCalled(page, name).getByRole('grid')).toBeVisible();
  return windowCalled(page, name);
}

export async function chooseFromBarMenu(page, application, item) {
  await showIconBar(page);
  await barIcon(page, application).click({ button: 'middle' });
  await menuItem(page, item).click();
}

/** Drops files, each `{ name, bytes }`, on part of the page. */
export async function dropFiles(target, files) {
  const dataTransfer = await target.page().evaluateHandle(
    (given) => {
      const transfer = new DataTransfer();
      for (const { name, base64 } of given) {
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        transfer.items.add(new File([bytes], name));
      }
      return transfer;
    },
    files.map(({ name, bytes }) => ({ name, base64: Buffer.from(bytes).toString('base64') })),
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function dragBy(locator, dx, dy, options = {}) {
  const { mouse } = locator.page();
  const { x, y } = await centreOf(locator);
  await mouse.move(x, y);
  await mouse.down(options);
  await mouse.move(x + dx, y + dy, { steps: 3 });
  await mouse.up(options);
}

export async function expectAccessible(page) {
  // Loading axe costs more than running it, so a page loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
