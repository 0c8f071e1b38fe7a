import {
  barIcon,
  button,
  centreOf,
  dragBy,
  expect,
  openDesktop,
  openGame,
  test,
  windowCalled,
} from './support/desktop';
import { frontOf, scrollOf, shrink, titleOf } from './support/windows';

const CREAM = 'rgb(238, 238, 187)';

test.beforeEach(({ page }) => openDesktop(page));

test('a window moves with its title, and cannot be lost off any edge', async ({ page }) => {
  const pairs = await openGame(page, 'Pairs');
  const before = await pairs.boundingBox();
  await dragBy(titleOf(pairs), -120, 45);
  expect(await pairs.boundingBox()).toEqual({ ...before, x: before.x - 120, y: before.y + 45 });

  for (const [x, y] of [
    [-900, -900],
    [3000, 3000],
    [-900, 3000],
    [3000, -900],
  ]) {
    const title = await titleOf(pairs).boundingBox();
    await page.mouse.move(Math.max(title.x, 0) + 20, title.y + 9);
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
    expect(await titleOf(pairs).boundingBox()).not.toEqual(title);
    await expect(titleOf(pairs)).toBeInViewport({ ratio: 40 / title.width });
  }
});

test('a smaller browser brings windows on to the screen, and a larger one puts them back', async ({
  page,
}) => {
  const pairs = await openGame(page, 'Pairs');
  await dragBy(titleOf(pairs), 400, 200);
  const [before, viewport] = [await pairs.boundingBox(), page.viewportSize()];
  await page.setViewportSize({ width: 420, height: 360 });
  await expect(pairs).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(viewport);
  await expect.poll(() => pairs.boundingBox()).toEqual(before);
});

test('back sends a window behind, and its title brings it forward', async ({ page }) => {
  const mines = await openGame(page, 'Minesweeper');
  const pairs = await openGame(page, 'Pairs');
  expect(await frontOf(page)).toBe('Pairs');
  await button(pairs, 'Send to back').click();
  expect(await frontOf(page)).toBe('Minesweeper');
  await titleOf(pairs).click();
  expect(await frontOf(page)).toBe('Pairs');
  await expect(titleOf(pairs)).toHaveCSS('background-color', CREAM);
  await expect(titleOf(mines)).not.toHaveCSS('background-color', CREAM);
});

test('closing a window passes the input focus on, and leaves the icon', async ({ page }) => {
  const mines = await openGame(page, 'Minesweeper');
  await button(await openGame(page, 'Pairs'), 'Close window').click();
  await expect(windowCalled(page, 'Pairs')).toBeHidden();
  await expect(titleOf(mines)).toHaveCSS('background-color', CREAM);
  await expect(barIcon(page, 'Pairs')).toBeVisible();
});

for (const game of ['Minesweeper', 'Pairs']) {
  test(`toggle size grows ${game}, and then puts it back`, async ({ page }) => {
    const window = await openGame(page, game);
    const before = await window.boundingBox();
    await button(window, 'Toggle size').click();
    await expect.poll(async () => (await window.boundingBox()).height).toBeGreaterThan(600);
    await expect(window).toBeInViewport({ ratio: 1 });
    await button(window, 'Toggle size').click();
    await expect.poll(() => window.boundingBox()).toEqual(before);
  });
}

test('a shrunken window scrolls by its arrows, its well and its slider', async ({ page }) => {
  const mines = await shrink(page);
  await button(mines, 'Scroll down').click();
  expect(await scrollOf(mines)).toEqual({ x: 0, y: 16 });
  await button(mines, 'Scroll right').click();
  expect(await scrollOf(mines)).toEqual({ x: 16, y: 16 });

  await dragBy(mines.getByRole('scrollbar', { name: 'Vertical' }), 30, -200);
  expect(await scrollOf(mines)).toEqual({ x: 16, y: 0 });

  const arrow = await button(mines, 'Scroll down').boundingBox();
  await page.mouse.click(arrow.x + 9, arrow.y - 4);
  expect((await scrollOf(mines)).y).toBeGreaterThan(100);
});

const drags = {
  async 'a scroll bar'(page) {
    const mines = await shrink(page);
    const from = await centreOf(mines.getByRole('scrollbar', { name: 'Vertical' }));
    return { from, wayOut: button(mines, 'Close window') };
  },
  async 'a slider'(page) {
    await barIcon(page, 'Desktop').click();
    const choices = windowCalled(page, 'Desktop Choices');
    return { from: await centreOf(choices.getByRole('slider')), wayOut: button(choices, 'Cancel') };
  },
  async 'a box round files'(page) {
    await barIcon(page, 'Apps').click();
    const apps = windowCalled(page, 'Resources:$.Apps');
    const { x, y, width, height } = await apps.getByRole('listbox').boundingBox();
    return { from: { x: x + width - 2, y: y + height - 2 }, wayOut: button(apps, 'Close window') };
  },
};

for (const [name, prepare] of Object.entries(drags)) {
  test(`the drag of ${name} ends when its window closes`, async ({ page, faults }) => {
    const { from, wayOut } = await prepare(page);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await wayOut.press('Space');
    await expect(wayOut).toBeHidden();
    await page.mouse.move(from.x - 20, from.y - 20);
    await page.mouse.up();
    await openGame(page, 'Pairs');
    expect(faults).toEqual([]);
  });
}

test('back uncovers the icon bar, and the icon brings the window back into view', async ({
  page,
}) => {
  const mines = await openGame(page, 'Minesweeper');
  const { x, y } = await centreOf(titleOf(mines));
  await dragBy(titleOf(mines), 1180 - x, 799 - y);
  await button(mines, 'Send to back').click();
  await barIcon(page, 'Minesweeper').click();
  await expect(mines).toBeInViewport({ ratio: 1 });
});
