import { button, expect, openDesktop, openGame } from './support/desktop';
import { lessonLink } from './support/lesson-links';
import { animals, closeWindow, dealtPairs, expectKnown, matchPairs } from './support/lessons';
import { byMouse, face, gameWindow, layoutAfter } from './support/minesweeper';
import { openMinesweeper, winAtOnce } from './support/minesweeper';
import { test } from './support/other-browser';
import { cards, choosePairs, pairsWindow, playPairsToEnd, stopClock } from './support/pairs';
import { cellsOf, dailyBoard, expectNothingToRestore, inBestTimes } from './support/records';
import { inStatistics, openPairsStatistics, restore, restoreIfNew } from './support/records';
import { saveBackup } from './support/records';
import { settle } from './support/settle';

test.use({ locale: 'en-GB', timezoneId: 'UTC' });

/** Wins a game from each of these first squares. */
async function winFrom(page, firsts) {
  for (const first of firsts) {
    await face(page).click();
    await winAtOnce(page, layoutAfter(first));
    await expect(gameWindow(page).getByRole('textbox')).toBeVisible();
  }
  await settle(page);
}

async function expectWins(page, count) {
  await inStatistics(page, async (statistics) => {
    await expect(cellsOf(statistics, 'Beginner').first()).toHaveText(String(count));
    await expect(cellsOf(statistics, 'Beginner').nth(1)).toHaveText('100%');
  });
  await inBestTimes(page, (times) => expect(times.getByRole('rowheader')).toHaveCount(count));
}

test('two wins here and three in the backup are five, however often it is restored', async ({
  page,
  other,
}) => {
  await openMinesweeper(other);
  await winFrom(other, [0, 7, 56]);
  await expectWins(other, 3);
  const backup = await saveBackup(other);
  await openMinesweeper(page);
  await winFrom(page, [63, 36]);

  await restore(page, backup);
  await expectWins(page, 5);
  await expectNothingToRestore(page, backup);
  await expectWins(page, 5);

  await restore(other, await saveBackup(page));
  await expectWins(other, 5);
});

test("a browser's own backup counts nothing twice, and takes nothing away", async ({ page }) => {
  await openMinesweeper(page);
  await winFrom(page, [0, 7]);
  const backup = await saveBackup(page);
  await winFrom(page, [56]);
  await restoreIfNew(page, backup);
  await expectWins(page, 3);
});

test.describe('of two first tries at one day, the win counts', () => {
  async function tryDay(page, day, time, outcome) {
    await page.clock.setFixedTime(`${day}T${time}Z`);
    await page.goto(`./#minesweeper=${day}`);
    await expect(gameWindow(page)).toContainText(`${day.slice(-2)} December: first try`);
    if (outcome === 'won') await winAtOnce(page, dailyBoard(day));
    else await byMouse(page, dailyBoard(day).mines[0]);
    await expect(gameWindow(page)).toContainText(`First try: ${outcome}`);
  }

  for (const [where, here, there] of [
    ['here', ['12:00', 'won'], ['09:00', 'lost']],
    ['in the backup', ['09:00', 'lost'], ['12:00', 'won']],
  ]) {
    test(`when it is ${where}, and the loss came first`, async ({ page, other }) => {
      await tryDay(other, '2026-12-29', ...there);
      const backup = await saveBackup(other);
      await tryDay(page, '2026-12-28', '12:00', 'won');
      await tryDay(page, '2026-12-29', ...here);

      await restore(page, backup);
      await page.reload();
      await expect(gameWindow(page)).toContainText('Streak: 2 days.');
    });
  }
});

test("Pairs' results are added to those here", async ({ page, other }) => {
  const results = async (page) => cellsOf(await openPairsStatistics(page), 'Forgetful 100%');

  /** Gives the games won, drawn and lost. */
  async function play(page, games) {
    await stopClock(page);
    await openDesktop(page);
    await choosePairs(page, { size: [4, 4], forgetfulness: 100, useSounds: false }, 'Save');
    await openGame(page, 'Pairs');
    for (let game = 0; game < games; game++) {
      if (game > 0) await button(pairsWindow(page), 'Play again').press('Enter');
      await expect(cards(page).first()).toHaveAccessibleName('face down');
      await playPairsToEnd(page, (card) => cards(page).nth(card).dispatchEvent('click'));
      await page.clock.runFor(5000);
    }
    await page.clock.resume();
    const cells = await results(page);
    const counts = async () => (await cells.allInnerTexts()).map(Number);
    await expect.poll(async () => (await counts()).reduce((a, b) => a + b, 0)).toBe(games);
    return counts();
  }

  const there = await play(other, 2);
  const backup = await saveBackup(other);
  const here = await play(page, 1);
  const both = here.map((count, column) => String(count + there[column]));

  await restore(page, backup);
  await expect(await results(page)).toHaveText(both);
  await expectNothingToRestore(page, backup);
  await expect(await results(page)).toHaveText(both);
});

test("a backup's progress joins a lesson that has been opened here", async ({ page, other }) => {
  const link = lessonLink('Tiere', animals);
  await other.goto(link);
  await matchPairs(other, (await dealtPairs(other, animals)).slice(0, 3));
  await expectKnown(other, '3 of 9 known');
  await closeWindow(other, 'Learn');
  const backup = await saveBackup(other);
  await page.goto(link);
  await dealtPairs(page, animals);
  await closeWindow(page, 'Learn');

  await restore(page, backup);
  await expectNothingToRestore(page, backup);
  await page.goto(link);
  await expectKnown(page, '3 of 9 known');
});
