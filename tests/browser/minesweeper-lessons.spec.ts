import { answer } from './support/card-sets';
import {
  button,
  errorBox,
  expect,
  openDesktop,
  PHONE,
  test,
  windowCalled,
} from './support/desktop';
import { inspect } from './support/inspect';
import { face, gameWindow } from './support/minesweeper';

const lessons = (page) => windowCalled(page, 'Learn Minesweeper');
const squareIn = (window, index) => window.getByRole('gridcell').nth(index);

test.beforeEach(({ page }) => openDesktop(page));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a beginner takes a lesson, keeps its tick, and goes on to a game and its hints', async ({
    page,
  }) => {
    const learn = lessons(page);
    await button(page, 'Learn Minesweeper').tap();
    await expect(button(learn, 'Start')).toBeVisible();
    await inspect(page);
    await button(learn, 'Flags').tap();
    await squareIn(learn, 8).tap();
    await expect(learn).toContainText('Taken back. That square is a mine.');
    await expect(squareIn(learn, 8)).toHaveAccessibleName('covered, must be a mine');
    await inspect(page);
    await button(learn, 'Flag').tap();
    await squareIn(learn, 8).tap();
    await button(learn, 'Next board').tap();
    for (const safe of [10, 17]) await squareIn(learn, safe).tap();
    await button(learn, 'Flag').tap();
    for (const mine of [11, 12]) await squareIn(learn, mine).tap();
    await expect(button(learn, 'Next lesson')).toBeVisible();

    await page.reload();
    await button(learn, 'Lessons').tap();
    await expect(button(learn, 'Flags, done')).toBeVisible();
    await button(learn, 'Play a game').tap();
    const game = gameWindow(page);
    const lesson = game.getByRole('button', { name: /^Lesson: / });
    await expect(game).toContainText('No guessing');
    for (const isFirst of [true, false]) {
      await squareIn(game, 0).tap();
      await expect(squareIn(game, 0)).not.toHaveAccessibleName('covered');
      await button(game, 'Hint').tap();
      if (isFirst) await answer(page, 'enters no best times', 'Take help');
      await expect(game).toContainText(/Look at the lit|Try the marked square/);
      await expect(errorBox(page)).toBeHidden();
      if (isFirst) await face(page).tap();
    }
    await inspect(page);
    // A hint that needs three numbers has no lesson, so this can fail with another seed.
    await lesson.tap();
    await expect(button(learn, 'Show me')).toBeVisible();
  });
});

test('a reload returns to the lesson, until it is left or its window is closed', async ({
  page,
}) => {
  const learn = lessons(page);
  async function reload() {
    await page.reload();
  }
  await button(page, 'Learn Minesweeper').click();
  for (const title of ['Flags', 'The 1-1']) {
    await button(learn, title).click();
    await reload();
    await expect(learn.getByRole('heading', { name: title })).toBeVisible();
    await expect(button(learn, 'Show me')).toBeVisible();
    await button(learn, 'Lessons').click();
  }
  await reload();
  await button(learn, 'Flags').click();
  await button(learn, 'Close window').click();
  await button(page, 'Learn Minesweeper').click();
  await expect(button(learn, 'Start')).toBeVisible();
});

test('a lesson is played with the keys alone, and a lucky move is taken back', async ({ page }) => {
  const learn = lessons(page);
  await button(page, 'Learn Minesweeper').click();
  await button(learn, 'The 1-1').press('Enter');
  await expect(squareIn(learn, 0)).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(squareIn(learn, 6)).toHaveAccessibleName('covered, could be a mine');
  await inspect(page);
  for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(button(learn, 'Next board')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(learn).toContainText('Board 2 of 2');
  await expect(squareIn(learn, 0)).toBeFocused();
});
