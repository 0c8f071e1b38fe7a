import {
  barIcon,
  button,
  centreOf,
  dragBy,
  expect,
  expectAccessible,
  menuItem,
  openDesktop,
  openGame,
  PHONE,
  test,
  windowCalled,
} from './support/desktop';
import { idleScrollBars } from './support/inspect';
import { fingers, square } from './support/minesweeper';
import { cardNames, cards, pairsChoices, stopClock } from './support/pairs';
import { settle } from './support/settle';

const MENU = { button: 'middle' };
const menu = (page) => page.getByRole('menu');
const frame = (page) => page.locator('[data-menu]').first();
const turnedCards = async (page) => (await cardNames(page)).filter((name) => name !== 'face down');

test('a menu opens at the pointer, drags, stays on screen and closes on a resize', async ({
  page,
}) => {
  await openDesktop(page);
  await openGame(page, 'Pairs');
  const { x, y } = await centreOf(cards(page).nth(10));
  const at = { x: Math.round(x), y: Math.round(y) };
  for (const button of ['middle', 'right']) {
    await page.mouse.move(at.x, at.y);
    await page.mouse.down({ button });
    await expect(menu(page)).toBeVisible();
    await page.mouse.move(at.x, at.y + 8);
    await page.mouse.up({ button });
    expect((await frame(page).boundingBox()).x).toBe(at.x - 32);
    expect((await menu(page).boundingBox()).y).toBe(at.y);
    await page.keyboard.press('Escape');
    await expect(menu(page)).toHaveCount(0);
  }

  await cards(page).nth(10).click(MENU);
  const title = frame(page).getByText('Pairs', { exact: true });
  const before = await frame(page).boundingBox();
  await dragBy(title, 40, -30);
  expect(await frame(page).boundingBox()).toEqual({
    ...before,
    x: before.x + 40,
    y: before.y - 30,
  });
  for (const far of [-2000, 2000]) {
    await dragBy(title, far, far);
    await expect(frame(page)).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize({ width: 1000, height: 700 });
  await expect(menu(page)).toHaveCount(0);
});

test('an icon bar menu stands above the bar, with Info as a dialogue submenu', async ({ page }) => {
  await openDesktop(page);
  await barIcon(page, 'Pairs').click(MENU);
  const { y, height } = await frame(page).boundingBox();
  expect(y + height).toBe(800 - 48);
  await expect(frame(page)).toBeInViewport({ ratio: 1 });

  const info = windowCalled(page, 'About this program');
  const item = await menuItem(page, 'Info').boundingBox();
  await page.mouse.move(item.x + item.width - 14, item.y + 11);
  await expect(menuItem(page, 'Info')).toBeFocused();
  await settle(page);
  await expect(info).toBeHidden();
  await page.mouse.move(item.x + item.width - 11, item.y + 11);
  await expect(info).toBeInViewport({ ratio: 1 });
  expect((await info.boundingBox()).y).toBe(item.y);
  await expect(info).toContainText('Stephen Fryatt');
  await expectAccessible(page);
  await menuItem(page, 'Help').hover();
  await expect(info).toBeHidden();
  await menuItem(page, 'Info').click();
  await expect(info.getByRole('group', { name: 'Name' })).toHaveText('Pairs');

  await menuItem(page, 'Choices...').click({ button: 'right' });
  await expect(pairsChoices(page)).toBeVisible();
  await expect(menu(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(menu(page)).toHaveCount(0);
  await expect(pairsChoices(page).locator(':focus')).toHaveCount(1);
});

test('a menu has a scroll bar only when it is too long for the screen', async ({ page }) => {
  const barWidths = () =>
    menu(page).evaluate((list) => ({
      right: list.offsetWidth - list.clientWidth,
      bottom: list.offsetHeight - list.clientHeight,
    }));
  await openDesktop(page);
  const mines = await openGame(page, 'Minesweeper');
  await barIcon(page, 'Minesweeper').click(MENU);
  await expect(menuItem(page, 'Info')).toHaveAttribute('aria-haspopup');
  expect(await idleScrollBars(page)).toEqual([]);
  expect(await barWidths()).toEqual({ right: 0, bottom: 0 });

  await page.setViewportSize({ width: 1280, height: 300 });
  await expect(menu(page)).toHaveCount(0);
  await button(mines, 'Menu').click();
  await expect(menu(page)).toBeVisible();
  expect(await idleScrollBars(page)).toEqual([]);
  const { right, bottom } = await barWidths();
  expect(right).toBeGreaterThan(0);
  expect(bottom).toBe(0);
});

test('a click that closes a menu makes no move, but reaches other targets', async ({ page }) => {
  await openDesktop(page);
  const mines = await openGame(page, 'Minesweeper');
  for (const button of ['left', 'right']) {
    await barIcon(page, 'Minesweeper').click(MENU);
    await expect(menu(page)).toBeVisible();
    await square(page, 0).click({ button });
    await expect(menu(page)).toHaveCount(0);
  }
  await square(page, 1).click({ button: 'right' });
  await expect(square(page, 1)).toHaveAccessibleName(/^flag/);
  await expect(square(page, 0)).toHaveAccessibleName('covered');
  await barIcon(page, 'Minesweeper').click(MENU);
  await button(mines, 'Close window').click();
  await expect(mines).toBeHidden();

  await openGame(page, 'Pairs');
  await barIcon(page, 'Pairs').click(MENU);
  await expect(menu(page)).toBeVisible();
  await cards(page).first().click();
  await settle(page);
  expect(await turnedCards(page)).toHaveLength(0);
  await cards(page).first().click();
  await expect(cards(page).first()).not.toHaveAccessibleName('face down');
});

test('the Menu key and Shift+F10 open the menu, and the focus comes back', async ({ page }) => {
  await openDesktop(page);
  await openGame(page, 'Pairs');
  for (const [key, from, first] of [
    ['Shift+F10', cards(page).first(), 'New game'],
    ['ContextMenu', barIcon(page, 'Pairs'), 'Info'],
  ]) {
    await from.press(key);
    await expect(menuItem(page, first)).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(from).toBeFocused();
  }
});

test('a chosen item flashes three times after acting, unless motion is reduced', async ({
  page,
}) => {
  await openDesktop(page);
  const mines = await openGame(page, 'Minesweeper');
  const chooseAndHoldFlash = async (name) => {
    await button(mines, 'Menu').click();
    return menuItem(page, name).evaluate((item) => {
      item.click();
      const flashes = document.querySelector('[data-flash]')?.getAnimations({ subtree: true });
      flashes?.[0].pause();
      return flashes?.[0].effect.getTiming().iterations ?? 0;
    });
  };
  expect(await chooseAndHoldFlash(/^Expert/)).toBe(3);
  await expect(mines.getByRole('gridcell')).toHaveCount(480);
  await expect(page.locator('[data-flash]')).toHaveText('');
  await expect(page.locator('[role^=menu]')).toHaveCount(0);
  await expectAccessible(page);
  await page.evaluate(() => document.getAnimations().forEach((flash) => flash.play()));
  await expect(page.locator('[data-flash]')).toHaveCount(0);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await chooseAndHoldFlash(/^Beginner$/)).toBe(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press is Menu, except on a board, and its lift does nothing', async ({ page }) => {
    await stopClock(page);
    await openDesktop(page);
    const finger = await fingers(page);
    const longPress = async (target) => {
      await finger.down(await centreOf(target));
      await page.clock.runFor(600);
      await finger.up();
      await page.clock.runFor(100);
    };
    await longPress(barIcon(page, 'Pairs'));
    await expect(frame(page)).toBeInViewport({ ratio: 1 });
    expect((await menuItem(page, 'Help').boundingBox()).height).toBeGreaterThanOrEqual(40);
    await page.touchscreen.tap(10, 10);
    await expect(menu(page)).toHaveCount(0);

    const pairs = await openGame(page, 'Pairs');
    await button(pairs, 'Menu').tap();
    await expect(frame(page)).toBeInViewport({ ratio: 1 });
    await cards(page).last().tap();
    await expect(menu(page)).toHaveCount(0);
    await settle(page);
    expect(await turnedCards(page)).toHaveLength(0);
    await button(pairs, 'Close window').tap();

    await openGame(page, 'Minesweeper');
    await longPress(square(page, 0));
    await expect(square(page, 0)).toHaveAccessibleName(/^flag/);
    await settle(page);
    await expect(menu(page)).toHaveCount(0);
  });
});
