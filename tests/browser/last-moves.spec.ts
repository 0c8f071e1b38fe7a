import { button, expect, openDesktop, openGame, test } from './support/desktop';
import { windowCalled } from './support/desktop';
import { lessonLink } from './support/lesson-links';
import { animals, closeWindow, dealtPairs, expectKnown, matchPairs } from './support/lessons';
import { byMouse, face, gameWindow } from './support/minesweeper';
import { layoutAfter, openAtOnce, openMinesweeper, square } from './support/minesweeper';
import { cardNames, cards } from './support/pairs';
import { cellsOf, dailyBoard, inBestTimes, inGames, inStatistics } from './support/records';
import { settle } from './support/settle';
import { stallDisc } from './support/slow-disc';

test.use({ locale: 'en-GB', timezoneId: 'UTC' });

const layout = layoutAfter(0);

test.describe('a win', () => {
  // It has no blank neighbour, so nothing else opens it.
  const last = 1;

  test.beforeEach(async ({ page }) => {
    await openMinesweeper(page);
    await openAtOnce(page, [0, ...layout.safe.filter((index) => index !== last)]);
    await expect(square(page, last)).toHaveAccessibleName('covered');
    await settle(page);
  });

  async function expectOneWholeWin(page) {
    await expect(face(page)).toHaveAccessibleName('New game (you won)');
    await inBestTimes(page, (times) => expect(times.getByRole('rowheader')).toHaveCount(1));
    await inStatistics(page, (statistics) =>
      expect(cellsOf(statistics, 'Beginner')).toHaveText(['1', '100%', '1', '1']),
    );
    await inGames(page, async (games) => {
      await expect(games.getByRole('button', { name: /^Watch game/ })).toHaveCount(1);
      await button(games, 'Watch game 1').click();
      await expect(windowCalled(page, 'Replay')).toContainText('won in');
      await closeWindow(page, 'Replay');
    });
  }

  test('keeps its best time, tally and replay through a reload in the same instant', async ({
    page,
  }) => {
    const reloaded = page.waitForEvent('load');
    await square(page, last).evaluate((cell) => {
      cell.click();
      location.reload();
    });
    await reloaded;
    await expectOneWholeWin(page);
  });

  for (const writes of [0, 1, 2]) {
    test(`is whole, though the disc stalls after ${writes} of its writes`, async ({ page }) => {
      const written = await stallDisc(page, writes);
      await byMouse(page, last);
      await expect(face(page)).toHaveAccessibleName('New game (you won)');
      await written();
      await page.reload();
      await expectOneWholeWin(page);
    });
  }
});

test.describe('with the disc slow, a reload keeps', () => {
  test("the loss of today's board as its first try", async ({ page }) => {
    await page.clock.setFixedTime('2026-12-29T12:00Z');
    await openDesktop(page);
    await button(page, "Today's board").click();
    await expect(gameWindow(page)).toContainText('29 December: first try');
    await settle(page);
    await stallDisc(page);
    await byMouse(page, dailyBoard('2026-12-29').mines[0]);
    await expect(face(page)).toHaveAccessibleName('New game (you lost)');
    await page.reload();
    await expect(gameWindow(page)).toContainText('First try: lost');
    await face(page).click();
    await expect(gameWindow(page)).toContainText('29 December: practice');
  });

  test('the last moves of Minesweeper', async ({ page }) => {
    await openMinesweeper(page);
    await byMouse(page, 0);
    await settle(page);
    await stallDisc(page);
    await byMouse(page, 1);
    await square(page, layout.mines[0]).click({ button: 'right' });
    await expect(square(page, layout.mines[0])).toHaveAccessibleName('flag');
    await page.reload();
    await expect(square(page, 1)).toHaveAccessibleName('1');
    await expect(square(page, layout.mines[0])).toHaveAccessibleName('flag');
  });

  test('the last card of Pairs', async ({ page }) => {
    await openDesktop(page);
    await openGame(page, 'Pairs');
    await settle(page);
    await stallDisc(page);
    await cards(page).first().click();
    await expect(cards(page).first()).not.toHaveAccessibleName('face down');
    const before = await cardNames(page);
    await page.reload();
    await expect.poll(() => cardNames(page)).toEqual(before);
  });

  test('the last answer in a lesson', async ({ page }) => {
    await page.goto(lessonLink('Tiere', animals));
    const [first, second] = await dealtPairs(page, animals);
    await matchPairs(page, [first]);
    await settle(page);
    await stallDisc(page);
    await matchPairs(page, [second]);
    await expectKnown(page, '2 of 9 known');
    await page.reload();
    await expectKnown(page, '2 of 9 known');
  });
});
