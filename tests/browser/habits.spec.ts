import {
  barIcon,
  button,
  centreOf,
  dragBy,
  expect,
  menuItem,
  openDesktop,
  openGame,
  test,
} from './support/desktop';
import { bumpTo, openPairsChoices, spinner, stopClock } from './support/pairs';
import { frontOf, scrollOf, shrink, titleOf } from './support/windows';
import { settle } from './support/settle';

const ADJUST = { button: 'right' };

test('Adjust moves, resizes and scrolls backwards, and only Select on furniture raises', async ({
  page,
}) => {
  await openDesktop(page);
  const mines = await shrink(page);
  await dragBy(titleOf(mines), 160 - (await centreOf(titleOf(mines))).x, 0);
  await barIcon(page, 'Apps').click();
  await expect(page.getByRole('listbox')).toBeVisible();
  const before = await mines.boundingBox();
  await dragBy(titleOf(mines), 10, 20, ADJUST);
  await dragBy(button(mines, 'Adjust size'), 30, 40, ADJUST);
  expect(await mines.boundingBox()).toEqual({
    x: before.x + 10,
    y: before.y + 20,
    width: 290,
    height: 260,
  });
  await mines.getByRole('gridcell').first().click();
  await button(mines, 'Scroll up').click(ADJUST);
  await button(mines, 'Scroll left').click(ADJUST);
  expect(await scrollOf(mines)).toEqual({ x: 16, y: 16 });
  await titleOf(mines).click({ button: 'middle' });
  await settle(page);

  await expect(page.getByRole('menu')).toHaveCount(0);
  expect(await frontOf(page)).toBe('Resources:$.Apps');
  await dragBy(button(mines, 'Adjust size'), 5, 5);
  expect(await frontOf(page)).toBe('Minesweeper');
});

test('bump arrows reverse and repeat, and Adjust keeps a dialogue open', async ({ page }) => {
  await stopClock(page);
  await openDesktop(page);
  const choices = await openPairsChoices(page);
  const different = spinner(page, 'Different cards');
  const increase = button(choices, 'Increase Different cards');
  await bumpTo(page, 'Rows', 8);
  await bumpTo(page, 'Different cards', 12);
  await increase.click(ADJUST);
  await expect(different).toHaveText('11');

  await page.mouse.down();
  await page.clock.runFor(319);
  await expect(different).toHaveText('12');
  await page.clock.runFor(1 + 2 * 80);
  await page.mouse.up();
  await page.clock.runFor(1000);
  await settle(page);
  await expect(different).toHaveText('15');

  await button(choices, 'Apply').click(ADJUST);
  await increase.click();
  await expect(different).toHaveText('16');
  await button(choices, 'Cancel').click(ADJUST);
  await expect(different).toHaveText('12');

  await button(choices, 'Card set').click();
  await menuItem(page, 'Shapes').click(ADJUST);
  await expect(menuItem(page, 'Shapes')).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await button(choices, 'Cancel').click();
  await expect(choices).toBeHidden();
});

test('in a dialogue, Tab and the arrows reach the gadgets, Escape cancels and Return acts', async ({
  page,
}) => {
  await openDesktop(page);
  const choices = await openPairsChoices(page);
  const field = choices.getByRole('textbox', { name: 'Forgetfulness' });
  await expect(choices.getByRole('textbox').first()).toBeFocused();
  await expect(field).toHaveCSS('caret-color', 'rgb(221, 0, 0)');
  for (const [key, kept] of [
    ['Escape', '75'],
    ['Enter', '41'],
  ]) {
    await field.fill('40');
    for (const step of ['Tab', 'ArrowRight', 'Shift+Tab']) await page.keyboard.press(step);
    await expect(field).toBeFocused();
    await expect(field).toHaveValue('41');
    await page.keyboard.press(key);
    await expect(choices).toBeHidden();
    await openPairsChoices(page);
    await expect(field).toHaveValue(kept);
  }
});

test('a drag ends when it is cancelled, loses the browser or is released outside', async ({
  page,
}) => {
  await openDesktop(page);
  const pairs = await openGame(page, 'Pairs');
  const endings = [
    () => titleOf(pairs).dispatchEvent('pointercancel', { pointerId: 1 }),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () =>
      titleOf(pairs).dispatchEvent('pointermove', {
        pointerId: 1,
        pointerType: 'mouse',
        buttons: 0,
      }),
    () => page.mouse.move(600, -50).then(() => page.mouse.up()),
  ];
  for (const end of endings) {
    const { x, y } = await centreOf(titleOf(pairs));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 10, y);
    await end();
    const left = await pairs.boundingBox();
    await page.mouse.move(200, 400);
    await settle(page);
    expect(await pairs.boundingBox()).toEqual(left);
    await expect(page.locator('[data-pressed]')).toHaveCount(0);
    await page.mouse.up();
  }
});
