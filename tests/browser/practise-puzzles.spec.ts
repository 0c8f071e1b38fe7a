import { button, expect, PHONE, test, windowCalled } from './support/desktop';
import { closeWindow } from './support/lessons';
import { byMouse, byTouch, chooseFromGameMenu, face, gameWindow } from './support/minesweeper';
import { openMinesweeper, square } from './support/minesweeper';

/** The second square opens an area, which proves the third a mine. */
const blunder = [0, 56, 33];
const practise = (page) => windowCalled(page, 'Practise');
const offer = (page) => gameWindow(page).getByRole('button', { name: /^Practise \d/ });

async function loseByBlunder(page, open = byMouse) {
  for (const index of blunder) await open(page, index);
  await expect(face(page)).toHaveAccessibleName('New game (you lost)');
}

/** Asks for the answer to each of a set's puzzles, and gives all that they said. */
async function missWholeSet(page) {
  const said = [];
  for (let puzzle = 0; puzzle < 10; puzzle++) {
    await expect(practise(page).locator('[role=gridcell]:focus')).toBeVisible();
    said.push(await practise(page).innerText());
    await page.keyboard.press('h');
    await expect(button(practise(page), 'Next')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(button(practise(page), 'Ten more')).toBeVisible();
  return said.join('\n');
}

test.beforeEach(({ page }) => openMinesweeper(page));

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a loss gives puzzles, though Result is never tapped', async ({ page }) => {
    await loseByBlunder(page, byTouch);
    await expect(button(gameWindow(page), 'Result')).toBeVisible();
    await button(gameWindow(page), 'Play again').tap();
    await chooseFromGameMenu(page, 'Practise...');
    await expect(practise(page)).toContainText('one of your games');
  });
});

test('a loss gives puzzles, though the next game starts before its result is drawn', async ({
  page,
}) => {
  for (const index of blunder.slice(0, -1)) await byMouse(page, index);
  await square(page, blunder.at(-1)).evaluate(
    (mine, newGame) => {
      mine.click();
      newGame.click();
    },
    await face(page).elementHandle(),
  );
  await expect(square(page, 0)).toHaveAccessibleName('covered');
  await chooseFromGameMenu(page, 'Practise...');
  await expect(practise(page)).toContainText('one of your games');
});

test('a blunder that is made again brings its puzzle back', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-29T12:00Z');
  await loseByBlunder(page);
  await offer(page).click();
  expect(await missWholeSet(page)).toContain('You hit a mine here');
  await closeWindow(page, 'Practise');

  await face(page).click();
  await loseByBlunder(page);
  await expect(offer(page)).toBeVisible();
  await face(page).click();
  await chooseFromGameMenu(page, 'Practise...');
  expect(await missWholeSet(page)).toContain('You hit a mine here');
});
