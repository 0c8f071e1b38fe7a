import { button, expect, test } from './support/desktop';
import { inspect } from './support/inspect';
import { byMouse, gameWindow, openMinesweeper } from './support/minesweeper';

test('a lost game is practised by keys alone, and a reload brings the window back', async ({
  page,
}) => {
  await openMinesweeper(page);
  // The second click opens an area, which proves a square beside the mine safe.
  for (const square of [0, 56, 33]) await byMouse(page, square);
  await gameWindow(page)
    .getByRole('button', { name: /^Practise \d/ })
    .click();
  const practise = page.getByRole('dialog', { name: 'Practise' });
  await expect(practise).toContainText('one of your games');
  await inspect(page);

  for (let puzzle = 0; puzzle < 10; puzzle++) {
    await expect(practise.locator('[role=gridcell]:focus')).toBeVisible();
    await page.keyboard.press('h');
    await expect(button(practise, 'Next')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(practise).toContainText('The 10 that you missed come back tomorrow.');
  await page.keyboard.press('Enter');
  await expect(practise).toContainText('This is a common pattern.');

  await page.reload();
  await expect(practise).toContainText('This is a common pattern.');
});
