import { button, expect, expectAccessible, openDesktop, openGame, test } from './support/desktop';
import { bumpTo, cards, chooseNewGame, choosePairs } from './support/pairs';
import { openPairsChoices, spinner } from './support/pairs';

test.beforeEach(({ page }) => openDesktop(page));

test('saved choices survive a reload, and applied ones do not', async ({ page }) => {
  await choosePairs(page, { forgetfulness: 20, size: [5, 6], different: 7 }, 'Save');
  await choosePairs(page, { forgetfulness: 90, size: [4, 4] }, 'Apply');
  await page.reload();
  await openGame(page, 'Pairs');
  await expect(cards(page)).toHaveCount(30);
  const choices = await openPairsChoices(page);
  await expect(choices.getByRole('textbox', { name: 'Forgetfulness' })).toHaveValue('20');
  await expect(choices.getByRole('spinbutton')).toHaveText(['5', '6', '7']);
  await expectAccessible(page);
});

test('applied choices wait for the next game, and cancelled ones are forgotten', async ({
  page,
}) => {
  await openGame(page, 'Pairs');
  await choosePairs(page, { size: [4, 4] }, 'Apply');
  await choosePairs(page, { size: [6, 6] }, 'Cancel');
  await expect(cards(page)).toHaveCount(64);
  await chooseNewGame(page);
  await expect(cards(page)).toHaveCount(16);
});

test('the board stays even, and different cards stay within it and the set', async ({ page }) => {
  const choices = await openPairsChoices(page);
  await bumpTo(page, 'Columns', 5);
  await button(choices, 'Decrease Rows').click();
  await expect(choices.getByRole('spinbutton')).toHaveText(['5', '6', '15']);
  for (const name of ['Columns', 'Rows', 'Different cards']) await spinner(page, name).press('End');
  await expect(choices.getByRole('spinbutton')).toHaveText(['20', '20', '32']);
});

test('two tabs that each save an odd side still get an even board', async ({ page, context }) => {
  const other = await context.newPage();
  await openDesktop(other);
  for (const tab of [page, other]) await openPairsChoices(tab);
  for (const [tab, side] of [
    [page, 'Columns'],
    [other, 'Rows'],
  ]) {
    await bumpTo(tab, side, 5);
    await button(tab, 'Save').click();
    // Listing the card sets waits behind the write.
    await openPairsChoices(tab);
  }
  await page.reload();
  await openGame(page, 'Pairs');
  await expect(cards(page)).toHaveCount(30);
});
