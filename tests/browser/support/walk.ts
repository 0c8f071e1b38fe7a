import { button, expect, iconBar, menuItem, openGame, PHONE } from './desktop';
import { inspect } from './inspect';

export const screens = {
  'with a mouse': {},
  'on a phone': PHONE,
  'on a phone on its side': { ...PHONE, viewport: { width: 640, height: 360 } },
};

/** These end in dots too, but open the browser's file picker. */
const PICKERS = /^(Add card set|Open|Restore)/;

const windowNames = (page) =>
  page.locator('[role$=dialog]').evaluateAll((all) => all.map((window) => window.ariaLabel));

async function closeMenus(page) {
  const menus = page.getByRole('menu');
  await expect(async () => {
    if (await menus.count()) await page.keyboard.press('Escape');
    expect(await menus.count()).toBe(0);
  }).toPass();
}

/** Inspects a menu, then each submenu, box and window that it opens. New items are found by themselves. */
export async function walkMenu(page, openMenu) {
  await openMenu();
  await inspect(page);
  const labelsOf = (kind) =>
    page
      .getByRole('menu')
      .last()
      .locator(`[role^=menuitem]${kind}:not([aria-disabled]) .label`)
      .allInnerTexts();
  const labels = await labelsOf('');
  const parents = (await labelsOf('[aria-haspopup]')).filter(
    (label) => !/^(Info|About)$|\.\.\.$/.test(label),
  );
  await closeMenus(page);
  const opening = labels.filter(
    (label) => /^(Info|Help|About)$|\.\.\.$/.test(label) && !PICKERS.test(label),
  );
  for (const label of opening) {
    const before = await windowNames(page);
    await openMenu();
    await menuItem(page, label).click();
    await expect.poll(() => windowNames(page)).toHaveLength(before.length + 1);
    await inspect(page);
    const close = button(page.locator('[role$=dialog]').last(), 'Close window');
    await ((await close.count()) ? close.click() : page.keyboard.press('Escape'));
    await expect.poll(() => windowNames(page)).toEqual(before);
    await closeMenus(page);
  }
  for (const label of parents) {
    const openSubmenu = async () => {
      await openMenu();
      await expect(menuItem(page, label)).toBeVisible();
      const open = await page.locator('[role=menu], [role=dialog]').count();
      await menuItem(page, label).click();
      await expect(page.locator('[role=menu], [role=dialog]')).toHaveCount(open + 1);
    };
    opening.push(...(await walkMenu(page, openSubmenu)));
  }
  return opening;
}

export const barMenuOf = (page, name) => () =>
  button(iconBar(page).getByRole('group', { name, exact: true }), 'Menu').click();

/** Inspects a game's two menus and all that they open, and leaves its window closed. */
export async function walkGame(page, game) {
  expect(await walkMenu(page, barMenuOf(page, game))).toContain('Choices...');
  const window = await openGame(page, game);
  await walkMenu(page, () => window.locator('[aria-haspopup=menu]').first().click());
  await button(window, 'Close window').click();
  await expect(window).toBeHidden();
}
