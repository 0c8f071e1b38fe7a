import { answer, chooseForSet, openCardSets, setIcon } from './support/card-sets';
import { expect, openDesktop, PHONE, test, windowCalled } from './support/desktop';
import * as game from './support/minesweeper';

const TAKEN = 229;

/** A keyboard with any layout, and an input method. */
async function keyboardOf(page) {
  const session = await page.context().newCDPSession(page);
  return {
    async press(key, code = key, windowsVirtualKeyCode = 0) {
      for (const type of ['rawKeyDown', 'keyUp'])
        await session.send('Input.dispatchKeyEvent', { type, key, code, windowsVirtualKeyCode });
    },
    compose: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    commit: (text) => session.send('Input.insertText', { text }),
  };
}

async function startRenaming(page) {
  await openDesktop(page);
  await openCardSets(page);
  await chooseForSet(page, 'Letters', 'Copy');
  await chooseForSet(page, 'Letters 2', 'Rename');
  const field = page.getByRole('textbox', { name: 'Name' });
  await field.fill('');
  return field;
}

test('F flags and H hints in other layouts, and follow the letter on Dvorak', async ({ page }) => {
  await game.openMinesweeper(page);
  const keyboard = await keyboardOf(page);
  const corner = game.square(page, 0);
  await corner.focus();
  for (const letter of ['а', 'А', 'φ', 'כ', 'ب', 'ด', 'ि', 'ㄹ']) {
    await keyboard.press(letter, 'KeyF');
    await expect(corner, letter).toHaveAccessibleName(/^flag/);
    await keyboard.press('u', 'KeyF');
    await keyboard.press('f', 'KeyY');
    await expect(corner, letter).toHaveAccessibleName(/^covered/);
  }
  await page.keyboard.press('Enter');
  await expect(corner).toHaveAccessibleName(/^(blank|\d)/);
  await keyboard.press('р', 'KeyH');
  await answer(page, 'enters no best times', 'Take help');
});

test("an input method's keys leave Rename open, in either order of events", async ({ page }) => {
  const field = await startRenaming(page);
  const keyboard = await keyboardOf(page);
  const keys = ['Escape', 'Enter', 'ArrowDown', 'ArrowLeft'];
  await keyboard.compose('ねこ');
  for (const key of keys) {
    await keyboard.press(key);
    await expect(field, key).toBeFocused();
  }
  // Safari sends the key after the end of the composition.
  await keyboard.commit('猫');
  for (const key of keys) {
    await keyboard.press(key, key, TAKEN);
    await expect(field, key).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(setIcon(page, '猫')).toBeVisible();
});

test('a size is composed in any digits, and its dialogue waits for that', async ({ page }) => {
  await game.openMinesweeper(page);
  const keyboard = await keyboardOf(page);
  await game.chooseFromGameMenu(page, 'User defined...');
  const field = (name) => windowCalled(page, 'User defined').getByRole('textbox', { name });
  await field('Width').fill('۱۲');
  await field('Mines').fill('१५');
  await field('Height').fill('');
  await keyboard.compose('１１');
  await keyboard.commit('１１');
  for (const key of ['ArrowDown', 'Tab', 'Escape', 'Enter']) {
    await keyboard.press(key, key, TAKEN);
    await expect(field('Height'), key).toBeFocused();
  }
  await page.keyboard.press('Enter');
  await expect(game.minefield(page).getByRole('gridcell')).toHaveCount(12 * 11);
});

for (const [device, options, keyCode] of [
  ['an Android phone', { ...PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 10; K)' }, TAKEN],
  ['a tablet that asks for desktop sites', { hasTouch: true, isMobile: true }, 13],
]) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test('Return works while the last word is still underlined', async ({ page }) => {
      await startRenaming(page);
      const keyboard = await keyboardOf(page);
      await keyboard.compose('Cats');
      await keyboard.press('Enter', '', keyCode);
      await expect(setIcon(page, 'Cats')).toBeVisible();
    });
  });
}
