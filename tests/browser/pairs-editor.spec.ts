import { testChromiumOptions } from '../../scripts/chromium.js';
import { readSprites } from '../../src/games/pairs/cardsets';
import { answer, cardRow, chooseForSet, editor, openCardSets, photo } from './support/card-sets';
import { pickWith, saveFromBox, setIcon, setsWindow, tone } from './support/card-sets';
import { barIcon, button, dropFiles, expect, menuItem, openDesktop } from './support/desktop';
import { PHONE, test } from './support/desktop';
import { inspect } from './support/inspect';
import { cardNames, cards, choiceOption, openPairsChoices, playPairsToEnd } from './support/pairs';
import { unzipped } from '../support/zips';

const fakeMicrophone = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'];
test.use({ launchOptions: testChromiumOptions(...fakeMicrophone) });

async function chooseForCard(page, card, item) {
  await button(cardRow(page, card), 'More').click();
  await menuItem(page, item).click();
}

async function startSet(page, name, photos) {
  await openDesktop(page);
  await button(await openCardSets(page), 'New').click();
  await editor(page).getByRole('textbox', { name: 'Set name' }).fill(name);
  const files = [];
  for (let n = 1; n <= photos; n++)
    files.push({ name: `Photo ${n}.jpg`, bytes: await photo(page, n) });
  await pickWith(page, () => button(editor(page), 'Add pictures...').click(), files);
  await expect(cardRow(page, `Card ${photos}`)).toBeAttached();
}

test('a set is made from photos and sounds, exported, deleted, added again and played', async ({
  page,
}) => {
  await page.clock.install();
  await startSet(page, 'Our/day', 3);
  const first = cardRow(page, 'Card 1').locator('img');
  await expect(first).toHaveJSProperty('naturalWidth', 480);
  await expect(first).toHaveJSProperty('naturalHeight', 640);

  await dropFiles(button(editor(page), 'Add text card'), [
    { name: 'photo 2.wav', bytes: tone(0.1) },
  ]);
  await expect(button(cardRow(page, 'Card 2'), 'Hear')).toBeEnabled();
  await pickWith(page, () => chooseForCard(page, 'Card 3', 'Attach sound...'), [
    { name: 'x', bytes: tone(0.1) },
  ]);
  await button(cardRow(page, 'Card 3'), 'Hear').click();
  await chooseForCard(page, 'Card 1', 'Use as the back');
  await chooseForCard(page, 'Card 1', 'Use text');
  await cardRow(page, 'Card 1').getByRole('textbox').fill('<i>Gran</i>');
  await button(editor(page), 'Save').click();
  await answer(page, '"Our/day" has been saved');

  await chooseForSet(page, 'Our/day', 'Export');
  const exported = await saveFromBox(page);
  expect(exported.name).toBe('Our_day.zip');
  await chooseForSet(page, 'Our/day', 'Delete');
  await answer(page, 'Delete "Our/day"?', 'Delete');
  await expect(setIcon(page, 'Our/day')).toBeHidden();

  await dropFiles(barIcon(page, 'Pairs'), [exported]);
  await answer(page, '"Our/day" has been added, with 3');
  await setIcon(page, 'Our/day').click();
  await button(setsWindow(page), 'Export').click();
  expect(await unzipped((await saveFromBox(page)).bytes)).toEqual(await unzipped(exported.bytes));

  await setIcon(page, 'Our/day').dblclick();
  await expect(cards(page)).toHaveCount(6);
  await page.clock.pauseAt(Date.now() + 600_000);
  const seen = await playPairsToEnd(page);
  expect(new Set(seen.values())).toEqual(new Set(['<i>Gran</i>', 'Photo 2', 'Photo 3']));
  await openPairsChoices(page);
  await expect(choiceOption(page, 'Use sounds')).toBeChecked();
});

test('two different faces make a pair, which a RISC OS set leaves out', async ({ page }) => {
  await startSet(page, 'Adding', 2);
  await button(editor(page), 'Add text card').click();
  await expect(cardRow(page, 'Card 3').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('2 + 2');
  await chooseForCard(page, 'Card 3', 'Match with text');
  await button(editor(page), 'Save').click();
  await expect(editor(page).getByRole('alert')).toHaveText('Card 3, second face needs some text.');
  await page.keyboard.type('4');
  await inspect(page);
  await page.keyboard.press('Enter');
  await answer(page, 'has been saved');

  await chooseForSet(page, 'Adding', 'Export for RISC OS');
  await inspect(page);
  const saving = saveFromBox(page);
  await answer(page, '"2 + 2" will be left out', 'Export');
  const sprites = readSprites((await unzipped((await saving).bytes))['Adding/Sprites']);
  expect(sprites.map(({ name }) => name)).toEqual(['null', '0', '1']);
});

test('a built-in set is copied, renamed and edited, and leaving with changes asks first', async ({
  page,
}) => {
  await openDesktop(page);
  await barIcon(page, 'Apps').click();
  await page.getByRole('option', { name: '!Pairs' }).dblclick({ modifiers: ['Shift'] });
  await setIcon(page, 'Letters').click();
  await expect(button(setsWindow(page), 'Edit')).toBeDisabled();
  await chooseForSet(page, 'Letters', 'Copy');
  await chooseForSet(page, 'Letters 2', 'Rename');
  await page.getByRole('textbox', { name: 'Name' }).fill('Mine');
  await page.keyboard.press('Enter');
  await chooseForSet(page, 'Mine', 'Edit...');
  await chooseForCard(page, 'Card 1', 'Remove card');
  await button(editor(page), 'Close window').click();
  await answer(page, 'not saved', 'Cancel');
  await expect(cardRow(page, 'Card 1').getByRole('textbox')).toHaveValue('Letter B');
  await button(editor(page), 'Cancel').click();
  await answer(page, 'not saved', 'Discard');
  await chooseForSet(page, 'Mine', 'Edit...');
  await expect(cardRow(page, 'Card 1').getByRole('textbox')).toHaveValue('Letter A');

  await setIcon(page, 'Mine').press('Shift+F10');
  await menuItem(page, 'Rename').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).last().fill('Ours');
  await page.keyboard.press('Enter');
  await expect(setIcon(page, 'Ours')).toBeAttached();
  await button(editor(page), 'Save').press('Enter');
  await answer(page, '"Ours" has been saved');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a voice is recorded for a card, and the set is played at once', async ({ page }) => {
    await startSet(page, 'Family', 2);
    await button(cardRow(page, 'Card 1'), 'Record').tap();
    await expect(button(cardRow(page, 'Card 1'), 'Stop')).toBeVisible();
    await inspect(page);
    // Left alone, it stops by itself.
    await expect(button(cardRow(page, 'Card 1'), 'Hear')).toBeEnabled({ timeout: 30_000 });
    await button(editor(page), 'Save').tap();
    await answer(page, 'has been saved', 'Play with it');
    await cards(page).first().tap();
    await expect.poll(async () => (await cardNames(page))[0]).toMatch(/^Photo [12]$/);
  });
});

test.describe('on a phone on its side', () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test('nothing covers Save', async ({ page }) => {
    await startSet(page, 'Family', 2);
    await editor(page).getByRole('textbox', { name: 'Set name' }).scrollIntoViewIfNeeded();
    const isOnTop = await button(editor(page), 'Save').evaluate((save) => {
      const { x, y, width, height } = save.getBoundingClientRect();
      return save.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(isOnTop).toBe(true);
  });
});
