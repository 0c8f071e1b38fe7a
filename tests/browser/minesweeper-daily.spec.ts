import { readFileSync } from 'node:fs';
import { numberOf } from '../../src/games/minesweeper/rules/daily/calendar';
import { boardOn } from '../../src/games/minesweeper/rules/daily/frozen-board';
import { answer } from './support/card-sets';
import {
  button,
  dropFiles,
  expect,
  openDesktop,
  PHONE,
  test,
  windowCalled,
} from './support/desktop';
import { inspect } from './support/inspect';
import { gameWindow, minefield, squareNames, winAtOnce } from './support/minesweeper';

test.use({
  ...PHONE,
  locale: 'en-GB',
  timezoneId: 'Pacific/Auckland',
  permissions: ['clipboard-read'],
});

async function win(page, day) {
  const { width, height, mines, first } = boardOn(numberOf(day));
  await expect(minefield(page).getByRole('gridcell')).toHaveCount(width * height);
  const safe = [...Array(width * height).keys()].filter((square) => !mines.includes(square));
  await winAtOnce(page, { first, safe });
}

test.beforeEach(async ({ page }) => {
  // It is already Tuesday in Auckland.
  await page.clock.setFixedTime('2026-12-28T20:00Z');
  await openDesktop(page);
});

test("today's board is won and shared, and yesterday's is played from the calendar", async ({
  page,
}) => {
  await button(page, "Today's board").click();
  await expect(gameWindow(page)).toContainText('29 December: first try');
  expect(await squareNames(page)).toContainEqual(expect.stringMatching(/^blank/));
  await inspect(page);
  await win(page, '2026-12-29');
  await expect(gameWindow(page)).toContainText('Streak: 1 day.');

  await page.reload();
  await button(page, 'Copy result').click();
  const line = await page.evaluate(() => navigator.clipboard.readText());
  expect(line).toMatch(/^Minesweeper, 29 Dec 2026\. First try: won in \S+ s\. \S+=2026-12-29$/);

  await button(page, 'Calendar').click();
  const calendar = windowCalled(page, 'Calendar');
  await expect(calendar.getByRole('radio', { checked: true })).toBeFocused();
  await inspect(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await expect(calendar.getByRole('radio', { name: /28 December/ })).toBeFocused();
  await button(calendar, 'Play').click();
  await win(page, '2026-12-28');
  await expect(gameWindow(page)).toContainText('Streak: 2 days.');

  await page.goto(line.split(' ').at(-1));
  await expect(gameWindow(page)).toContainText('29 December: practice');
});

test('a backup brings back a streak', async ({ page }) => {
  const bytes = readFileSync(
    new URL('../fixtures/later-kinds/minesweeper-day.zip', import.meta.url),
  );
  await dropFiles(page.getByRole('main'), [{ name: 'Backup.zip', bytes }]);
  await answer(page, 'daily boards', 'Restore');
  await answer(page, 'has been restored');
  await button(page, "Today's board").click();
  await expect(gameWindow(page)).toContainText('Streak: 8 days.');
});
