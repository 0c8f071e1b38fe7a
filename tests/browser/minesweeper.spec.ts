import { neighbours } from '../../src/games/minesweeper/rules/grid';
import {
  button,
  centreOf,
  dragBy,
  expect,
  expectAccessible,
  menuItem,
  openGame,
  PHONE,
  test,
  windowCalled,
} from './support/desktop';
import {
  byKeys,
  byMouse,
  byTouch,
  chooseFromGameMenu,
  face,
  fingers,
  gameWindow,
  layoutAfter,
  minefield,
  openMinesweeper,
  pictureOf,
  playToLoss,
  playToWin,
  playUserDefined,
  pointAt,
  square,
  squareNames,
} from './support/minesweeper';
import { settle } from './support/settle';

const layout = layoutAfter(0);
const right = { button: 'right' };
const minesAround = (index) => neighbours(layout, index).filter((n) => layout.mines.includes(n));
const allCovered = (page, count) =>
  expect.poll(() => squareNames(page)).toEqual(Array(count).fill('covered'));

test.beforeEach(({ page }) => openMinesweeper(page));

test('a game is won with the mouse, and the face starts another', async ({ page }) => {
  await playToWin(page, layout);
  const solved = (_, n) =>
    layout.mines.includes(n) ? 'flag' : String(minesAround(n).length || 'blank');
  await expect.poll(() => squareNames(page)).toEqual(Array.from({ length: 64 }, solved));
  await expect(page.getByRole('img', { name: '0 mines left', exact: true })).toBeVisible();
  await expect(page.getByText(/You won in \d+\.\d{3} seconds/)).toBeAttached();
  await expectAccessible(page);
  await face(page).click();
  await allCovered(page, 64);
  await expect(page.getByRole('timer')).toHaveAccessibleName('0 seconds');
});

test('a loss shows each kind of square, and F2 starts again', async ({ page }) => {
  const [hit, flagged, missed] = layout.mines;
  const wrong = layout.safe.at(-1);
  await square(page, flagged).click(right);
  await square(page, wrong).click(right);
  await playToLoss(page, layout);
  const names = {
    [hit]: 'mine, exploded',
    [flagged]: 'flag',
    [missed]: 'mine',
    [wrong]: 'wrong flag',
  };
  const pictures = new Set();
  for (const [index, name] of Object.entries(names)) {
    await expect(square(page, Number(index))).toHaveAccessibleName(name);
    pictures.add(await pictureOf(page, Number(index)));
  }
  expect(pictures.size).toBe(4);
  await page.keyboard.press('F2');
  await allCovered(page, 64);
});

test('a press follows the pointer, and letting go off the field opens nothing', async ({
  page,
}) => {
  const raised = await pictureOf(page, 0);
  const sunk = async () => [
    (await pictureOf(page, 0)) !== raised,
    (await pictureOf(page, 1)) !== raised,
  ];
  await pointAt(page, 0);
  await page.mouse.down();
  await expect.poll(sunk).toEqual([true, false]);
  await pointAt(page, 1);
  await expect.poll(sunk).toEqual([false, true]);
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect.poll(sunk).toEqual([false, false]);
  await settle(page);
  await allCovered(page, 64);
  await expect(page.getByRole('timer')).toHaveAccessibleName('0 seconds');
});

test('a flag goes on at the press, and the left button joins it to chord', async ({ page }) => {
  await byMouse(page, 0);
  await expect(square(page, 0)).not.toHaveAccessibleName('covered');
  const names = await squareNames(page);
  const toOpen = (n) =>
    neighbours(layout, n).filter((m) => names[m] === 'covered' && layout.safe.includes(m));
  const one = names.findIndex((name, n) => name === '1' && toOpen(n).length > 0);
  await pointAt(page, minesAround(one)[0]);
  await page.mouse.down(right);
  await expect(square(page, minesAround(one)[0])).toHaveAccessibleName('flag');
  await pointAt(page, one);
  await page.mouse.down();
  await page.mouse.up(right);
  for (const n of toOpen(one)) await expect(square(page, n)).not.toHaveAccessibleName('covered');
  const other = layout.mines.find((mine) => mine !== minesAround(one)[0]);
  await pointAt(page, other);
  await page.mouse.up();
  await square(page, other).click(right);
  await expect(square(page, other)).toHaveAccessibleName('flag');
});

test('a game is won by keyboard alone', async ({ page }) => {
  await page.keyboard.press('f');
  await expect(square(page, 0)).toHaveAccessibleName('flag');
  await page.keyboard.press('f');
  await expect(square(page, 0)).toHaveAccessibleName('covered');
  await playToWin(page, layout, byKeys);
});

test('the menu changes the level, ticks it, and leaves the focus on the field', async ({
  page,
}) => {
  await chooseFromGameMenu(page, 'Expert');
  await allCovered(page, 480);
  await expect(square(page, 0)).toBeFocused();
  await square(page, 479).click({ button: 'middle' });
  await expect(menuItem(page, 'Expert')).toBeChecked();
  await menuItem(page, 'Beginner').click();
  await allCovered(page, 64);
  await expect(square(page, 0)).toBeFocused();
});

test('closing the window keeps the game, and the clock goes on when it is opened', async ({
  page,
}) => {
  await byMouse(page, 0);
  await expect(square(page, 0)).not.toHaveAccessibleName('covered');
  const names = await squareNames(page);
  await chooseFromGameMenu(page, 'Close');
  await expect(gameWindow(page)).toBeHidden();
  await openGame(page, 'Minesweeper');
  await expect.poll(() => squareNames(page)).toEqual(names);
  const shown = await page.getByRole('timer').getAttribute('aria-label');
  await expect(page.getByRole('timer')).not.toHaveAccessibleName(shown);
});

test('choices act on the game under way, and saved ones survive a reload', async ({ page }) => {
  await square(page, 0).click(right);
  await chooseFromGameMenu(page, 'Choices...');
  const choices = windowCalled(page, 'Minesweeper Choices');
  await choices.getByText('Question marks').click();
  await choices.getByRole('spinbutton', { name: 'Square size' }).press('ArrowUp');
  await expectAccessible(page);
  await button(choices, 'Save').click();
  await square(page, 0).click(right);
  await expect(square(page, 0)).toHaveAccessibleName('covered, question mark');
  await page.reload();
  await openGame(page, 'Minesweeper');
  expect((await square(page, 0).boundingBox()).width).toBe(44);
});

test('squares grow to fill a larger window, and scroll in a smaller one', async ({ page }) => {
  const side = async () => (await square(page, 0).boundingBox()).width;
  await button(gameWindow(page), 'Toggle size').click();
  await expect.poll(side).toBeGreaterThan(64);
  await expect(minefield(page)).toBeInViewport({ ratio: 1 });
  await button(gameWindow(page), 'Toggle size').click();
  await expect.poll(side).toBe(56);
  await dragBy(button(gameWindow(page), 'Adjust size'), 0, -100);
  await expect.poll(side).toBeLessThan(48);
  await expect(minefield(page)).toBeInViewport({ ratio: 1 });
  await dragBy(button(gameWindow(page), 'Adjust size'), 0, -290);
  await expect(square(page, 56)).not.toBeInViewport();
  await square(page, 0).press('PageDown');
  await expect(square(page, 56)).toBeInViewport();
  expect(await side()).toBe(16);
});

test.describe('at an awkward pixel density', () => {
  test.use({ deviceScaleFactor: 1.1 });

  test('the canvas has one pixel for each device pixel', async ({ page }) => {
    const canvas = gameWindow(page).locator('canvas').first();
    const { width } = await canvas.boundingBox();
    expect(await canvas.evaluate((element) => element.width)).toBeCloseTo(width * 1.1, 1);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long press flags without opening, and taps win the game', async ({ page }) => {
    const finger = await fingers(page);
    for (const name of ['flag', 'covered']) {
      await finger.down(await centreOf(square(page, 9)));
      await expect(square(page, 9)).toHaveAccessibleName(name);
      await finger.up();
    }
    await settle(page);
    await expect(page.getByRole('timer')).toHaveAccessibleName('0 seconds');
    await expect(page.getByRole('menu')).toHaveCount(0);
    await playToWin(page, layout, byTouch);
  });

  test('panning and a second finger open nothing', async ({ page }) => {
    await playUserDefined(page, { width: 40, height: 25, mineCount: 200 });
    await allCovered(page, 1000);
    const finger = await fingers(page);
    const [x, y] = [260, 300];
    await finger.down({ x, y }, { x: x - 80, y });
    await finger.up();
    await finger.down({ x, y });
    for (const by of [20, 80, 160]) await finger.move({ x: x - by, y });
    await finger.up();
    await expect(square(page, 0)).not.toBeInViewport();
    await expect(face(page)).toBeInViewport({ ratio: 1 });
    await settle(page);

    await expect(page.getByRole('timer')).toHaveAccessibleName('0 seconds');
    await allCovered(page, 1000);
  });
});
