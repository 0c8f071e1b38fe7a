import { noRealFiles, realBytes } from '../support/real-files';
import { barIcon, button, chooseFromBarMenu, dropFiles, errorBox } from './support/desktop';
import { expect, openDesktop, openGame, test } from './support/desktop';
import { cards, choosePairs, openPairsChoices, playPairsToEnd } from './support/pairs';
import { emptyStorage, spritesNamed, stopClock } from './support/pairs';

const goodSet = spritesNamed('0', '1', '2', 'null');
const drop = (page, name, bytes) => dropFiles(barIcon(page, 'Pairs'), [{ name, bytes }]);

async function dismiss(page, message) {
  await expect(errorBox(page)).toContainText(message);
  await button(errorBox(page), 'Continue').click();
}

async function offeredSets(page) {
  await button(await openPairsChoices(page), 'Card set').click();
  return page.getByRole('menuitemradio');
}

test.beforeEach(async ({ page }) => {
  await stopClock(page);
  await openDesktop(page);
});

for (const name of ['Sprites22,ff9', 'Sprites,ff9']) {
  test(`the original Shapes set is played from its ${name}`, async ({ page }) => {
    test.skip(noRealFiles, 'DIVERSIONS_TEST_DATA is not set');
    await drop(page, name, realBytes('sprites', 'Shapes', name));
    await errorBox(page).getByRole('textbox', { name: 'Name' }).fill('Acorn shapes');
    await page.keyboard.press('Enter');
    await dismiss(page, '"Acorn shapes" has been added, with 16 pictures');
    await choosePairs(page, { cardSet: 'Acorn shapes', size: [4, 4] });
    await openGame(page, 'Pairs');

    const back = cards(page).first().locator('img');
    await expect(back).toHaveJSProperty('naturalWidth', 40);
    await expect(back).toHaveJSProperty('naturalHeight', 40);
    await expect(back).toHaveCSS('image-rendering', 'pixelated');
    const pictures = new Set((await playPairsToEnd(page)).values());
    expect([...pictures]).toEqual(Array(8).fill(expect.stringMatching(/^picture \d+$/)));
  });
}

test('a picked file takes its own name, and is there after a reload', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await chooseFromBarMenu(page, 'Pairs', 'Add card set...');
  const file = { name: '<b>Cats,FF9', mimeType: '', buffer: Buffer.from(goodSet) };
  await (await chooser).setFiles(file);
  await dismiss(page, '"<b>Cats" has been added');
  await choosePairs(page, { cardSet: '<b>Cats' }, 'Save');
  await openPairsChoices(page);
  await page.reload();
  await openGame(page, 'Pairs');
  await cards(page).first().click();
  await expect(cards(page).first()).toHaveAccessibleName(/^picture [012]$/);
});

test('a name in use keeps both sets', async ({ page }) => {
  await dropFiles(await openGame(page, 'Pairs'), [{ name: 'Shapes,ff9', bytes: goodSet }]);
  await dismiss(page, 'already a card set called "Shapes". "Shapes 2" has been added');
  const shapes = (await offeredSets(page)).filter({ hasText: 'Shapes' });
  await expect(shapes).toHaveText(['Shapes', 'Shapes 2']);
});

test('a bad file is refused with the reason, and a cancelled one is not kept', async ({ page }) => {
  for (const [bytes, reason] of [
    [Buffer.from('Dear Sir, this is a letter.'), 'The file is not a RISC OS sprite file'],
    [new Uint8Array(), 'The file is empty'],
    [goodSet.slice(0, 100), 'The file is cut short'],
    [spritesNamed('0', 'null'), 'It has only one numbered picture'],
    [spritesNamed('!app'), 'It has no numbered pictures'],
  ]) {
    await drop(page, 'Bad,ff9', bytes);
    await dismiss(page, `"Bad" was not added. ${reason}`);
  }
  await drop(page, 'SPRITES', goodSet);
  await errorBox(page).getByRole('textbox').fill('Bad');
  await button(errorBox(page), 'Cancel').click();
  const sets = await offeredSets(page);
  await expect(sets.filter({ hasText: /Bad|Shapes/ })).toHaveText(['Shapes']);
});

test('a good file among bad ones is added, and the rest share one message', async ({ page }) => {
  const bad = [...'abcde'].map((name) => ({ name, bytes: [1, 2, 3] }));
  await dropFiles(barIcon(page, 'Pairs'), [...bad, { name: 'Good', bytes: goodSet }]);
  await dismiss(page, '"Good" has been added');
  await dismiss(page, /"a" was not added.*2 more could not be added/s);
});

test('if the chosen set has gone, Pairs says so and uses another', async ({ page }) => {
  await drop(page, 'Cats', goodSet);
  await dismiss(page, 'has been added');
  await choosePairs(page, { cardSet: 'Cats' });
  await emptyStorage(page);
  await barIcon(page, 'Pairs').click();
  await dismiss(page, 'has gone, so this game uses "Shapes"');
  await expect(cards(page)).toHaveCount(64);
});
