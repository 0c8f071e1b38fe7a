import {
  barIcon,
  button,
  expect,
  iconBar,
  menuItem,
  openDesktop,
  openGame,
  PHONE,
  test,
} from './support/desktop';
import { inspect, unexplained } from './support/inspect';

/** These end in dots too, but open the browser's file picker. */
const PICKERS = /^(Add card set|Open|Restore)/;

const windowNames = (page) =>
  page.locator('[role$=dialog]').evaluateAll((all) => all.map((window) => window.ariaLabel));

/** Inspects a menu, then each box and window that it opens. New items are found by themselves. */
async function walkMenu(page, openMenu) {
  await openMenu();
  await inspect(page);
  const labels = await page.locator('[role^=menuitem]:not([aria-disabled]) .label').allInnerTexts();
  await page.keyboard.press('Escape');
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
    if (await page.getByRole('menu').count()) await page.keyboard.press('Escape');
  }
  return opening;
}

const barMenuOf = (page, name) => () =>
  button(iconBar(page).getByRole('group', { name, exact: true }), 'Menu').click();

const screens = {
  'with a mouse': {},
  'on a phone': PHONE,
  'on a phone on its side': { ...PHONE, viewport: { width: 640, height: 360 } },
};

for (const [where, options] of Object.entries(screens)) {
  test.describe(`every window has help, passes axe and fits, ${where}`, () => {
    test.use(options);

    test('the desktop', async ({ page }) => {
      await page.goto('./');
      await expect(page.getByRole('dialog', { name: 'Welcome' })).toBeVisible();
      await barIcon(page, 'Apps').click();
      await expect(page.getByRole('listbox')).toBeVisible();
      await inspect(page);
      expect(await walkMenu(page, barMenuOf(page, 'Desktop'))).toContain('Choices...');
    });

    for (const game of ['Minesweeper', 'Pairs']) {
      test(game, async ({ page }) => {
        await openDesktop(page);
        expect(await walkMenu(page, barMenuOf(page, game))).toContain('Choices...');
        const window = await openGame(page, game);
        await walkMenu(page, () => window.locator('[aria-haspopup=menu]').first().click());
      });
    }
  });
}

test('the walk notices a control with no help', async ({ page }) => {
  await openDesktop(page);
  await barIcon(page, 'Pairs').evaluate((icon) => icon.removeAttribute('data-help'));
  expect(await unexplained(page)).toHaveLength(1);
});
