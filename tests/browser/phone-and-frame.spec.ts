import {
  barIcon,
  button,
  byRole,
  centreOf,
  chooseFromBarMenu,
  expect,
  openDesktop,
  openGame,
  PHONE,
  test,
  windowCalled,
} from './support/desktop';
import { lessonLink } from './support/lesson-links';
import { addWordSet, animals, closeWindow, lessonWindow } from './support/lessons';
import { cards } from './support/pairs';
import { settle } from './support/settle';

const back = (page) => page.evaluate(() => history.back());

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Back closes what is on top, across a reload, and then leaves', async ({ page }) => {
    await openDesktop(page);
    const game = await openGame(page, 'Pairs');
    await settle(page);
    await page.reload();
    await expect(cards(page).first()).toBeVisible();
    await chooseFromBarMenu(page, 'Pairs', 'Help');
    await expect(page.getByRole('dialog')).toHaveCount(2);
    await back(page);
    await expect(page.getByRole('dialog')).toHaveCount(1);

    await button(game, 'Menu').tap();
    await expect(page.getByRole('menu')).toBeVisible();
    await back(page);
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(game).toBeVisible();
    await back(page);
    await expect(game).toBeHidden();
    await back(page);
    await page.waitForURL('about:blank');
  });

  test('Back closes the lesson of a link, and does not follow the link again', async ({ page }) => {
    await page.goto(lessonLink('Tiere', animals));
    await expect(page).not.toHaveURL(/#/);
    await cards(page).first().tap();
    await back(page);
    await expect(lessonWindow(page)).toBeHidden();
    await settle(page);
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(barIcon(page, 'Pairs')).toBeVisible();
  });

  test('a swipe up from a slider scrolls, and one along it slides', async ({ page, context }) => {
    await openDesktop(page);
    await barIcon(page, 'Desktop').tap();
    const volume = byRole(page, 'slider', 'Volume');
    await volume.scrollIntoViewIfNeeded();
    const touch = await context.newCDPSession(page);
    async function swipe(across, down) {
      const { x, y } = await centreOf(volume);
      const send = (type, touchPoints) =>
        touch.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', [{ x: x - 40, y }]);
      for (const n of [1, 2, 3, 4])
        await send('touchMove', [{ x: x - 40 + n * across, y: y + n * down }]);
      await send('touchEnd', []);
    }
    await swipe(30, 0);
    await expect(volume).not.toHaveAttribute('aria-valuenow', '60');
    const [value, { y }] = [await volume.getAttribute('aria-valuenow'), await centreOf(volume)];
    await swipe(0, 20);
    await expect.poll(async () => (await centreOf(volume)).y).toBeGreaterThan(y);
    await expect(volume).toHaveAttribute('aria-valuenow', value);
  });
});

test('in a frame, a game takes the keys only once it is used', async ({ page, baseURL }) => {
  const body = '<input autofocus><iframe src="./?app=minesweeper" width=600 height=500></iframe>';
  await page.route('**/host.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${baseURL}host.html`);
  const square = page.frameLocator('iframe').getByRole('gridcell').first();
  await expect(square).toBeVisible();
  await page.keyboard.type('hello');
  await expect(page.getByRole('textbox')).toHaveValue('hello');
  const { x, y } = await centreOf(square);
  await page.mouse.click(x, y);
  await expect(square).toBeFocused();
});

test('the warning of erasing makes way for a lesson, and comes back', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await openDesktop(page);
  await addWordSet(page, 'Tiere', animals);
  const warning = windowCalled(page, 'Keep your work safe');
  await expect(warning).toBeVisible();
  await page.goto(lessonLink('Tiere', animals));
  await expect(cards(page).first()).toBeVisible();
  await expect(warning).toBeHidden();
  await closeWindow(page, 'Learn');
  await expect(warning).toBeVisible();
});
