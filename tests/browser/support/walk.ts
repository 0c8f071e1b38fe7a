import { button, byRole, expect, iconBar, menuItem, openGame, PHONE } from './desktop';
import { inspect } from './inspect';
import { englishOf } from './language';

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
  }).toPass({ intervals: [0] });
}

/** Inspects a menu, then each submenu, box and window that it opens. New items are found by themselves. */
export async function walkMenu(page, openMenu, check = inspect) {
  await openMenu();
  // The first menu waits for its code, and would otherwise be read as empty.
  await expect(page.getByRole('menu').first()).toBeVisible();
  await check(page);
  if (await page.locator('[data-menu] [role=dialog]').count()) {
    // The item led to a box, which has no items of its own.
    await closeMenus(page);
    return [];
  }
  const labelsOf = async (kind) =>
    (
      await page
        .getByRole('menu')
        .last()
        .locator(`[role^=menuitem]${kind}:not([aria-disabled]) .label`)
        .allInnerTexts()
    ).map((label) => englishOf(page, label));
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
    await check(page);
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
    opening.push(...(await walkMenu(page, openSubmenu, check)));
  }
  return opening;
}

export const barMenuOf = (page, name) => () =>
  button(byRole(iconBar(page), 'group', name), 'Menu').click();

/** Inspects a game's two menus and all that they open, and leaves its window closed. */
export async function walkGame(page, game, check = inspect) {
  expect(await walkMenu(page, barMenuOf(page, game), check)).toContain('Choices...');
  const window = await openGame(page, game);
  await walkMenu(page, () => window.locator('[aria-haspopup=menu]').first().click(), check);
  await button(window, 'Close window').click();
  await expect(window).toBeHidden();
}
