import { readFileSync } from 'node:fs';
import { answer, saveFromBox } from './support/card-sets';
import { button, dropFiles, expect, menuItem, test } from './support/desktop';
import { windowCalled } from './support/desktop';
import { inspect } from './support/inspect';
import * as game from './support/minesweeper';
import { plantRecords } from './support/storage';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const layout = game.layoutAfter(0);

async function statistics(page) {
  await game.chooseFromGameMenu(page, 'Statistics...');
  return windowCalled(page, 'Minesweeper Statistics');
}

test.beforeEach(({ page }) => game.openMinesweeper(page));

test('a loss has its figures one step away, and reaches Statistics and the CSV', async ({
  page,
}) => {
  await game.playToLoss(page, layout);
  await button(game.gameWindow(page), 'More figures').click();
  const figures = windowCalled(page, 'Figures');
  await expect(figures).toContainText(/Left clicks\s*2.*ZiNi\s*\d+.*on course for.*forced/s);
  await inspect(page);
  await page.keyboard.press('F2');
  await expect(figures).toBeHidden();

  await game.winAtOnce(page, layout);
  const window = await statistics(page);
  await expect(window).toContainText(/Finish 3 more games.*Forced guesses\s*1/s);
  await window.getByText('Efficiency').click();
  await expect(window.getByRole('img')).toHaveAccessibleName(/^Efficiency of your one win/);
  await inspect(page);
  await button(window, 'Export CSV...').click();
  expect(String((await saveFromBox(page)).bytes)).toMatch(/"lost","forced".*\r\n.*"won"/);
});

test('the first release’s replay gives its figures, and a time without flags', async ({ page }) => {
  const records = JSON.parse(fixture('1/database.dump'));
  await plantRecords(
    page,
    records.filter(({ kind }) => /tally|best-times|past-game|replay/.test(kind)),
  );
  await page.reload();
  const window = await statistics(page);
  await window.getByText('3BV/s').click();
  await expect(window.getByRole('img')).toHaveAccessibleName(/^3BV\/s of your one win at Beginner/);
  await page.keyboard.press('Escape');
  await game.chooseFromGameMenu(page, 'Best times...');
  await button(windowCalled(page, 'Best times'), 'Level').click();
  await menuItem(page, 'Beginner, no flags').click();
  await expect(windowCalled(page, 'Best times').getByRole('rowheader')).toHaveText(['1. Ada']);
});

test('a backup brings figures whose replays have gone, and Games sorts them', async ({ page }) => {
  const bytes = fixture('later-kinds/minesweeper-game-figures.zip');
  await dropFiles(page.getByRole('main'), [{ name: 'Backup.zip', bytes }]);
  await answer(page, 'Add the figures of 2 games', 'Restore');
  await answer(page, 'has been restored');
  await game.chooseFromGameMenu(page, 'Games...');
  const games = windowCalled(page, 'Games');
  await expect(games.locator('tbody tr')).toHaveText([/Lost/, /10\.000 s/]);
  await button(games, 'Sort by').click();
  await menuItem(page, '3BV/s').click();
  await expect(games.locator('tbody tr')).toHaveText([/10\.000 s\s*2\.00/, /Lost/]);
  await expect(button(games, 'Watch game 1')).toBeDisabled();
});
