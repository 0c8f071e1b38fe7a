import { button, expect, openDesktop, openGame, test, windowCalled } from './support/desktop';
import { byMouse, chooseFromGameMenu, square } from './support/minesweeper';

test("a new player's first click opens an area, and still does on the next visit", async ({
  page,
}) => {
  await page.goto('./?app=minesweeper');
  await byMouse(page, 27);
  await expect(square(page, 27)).toHaveAccessibleName('blank');
  await openDesktop(page);
  await openGame(page, 'Minesweeper');
  await expect(square(page, 27)).toHaveAccessibleName('blank');
  await chooseFromGameMenu(page, 'Choices...');
  const choices = windowCalled(page, 'Minesweeper Choices');
  await expect(choices.getByRole('checkbox', { name: 'First click opens an area' })).toBeChecked();
  await button(choices, 'Cancel').click();
});
