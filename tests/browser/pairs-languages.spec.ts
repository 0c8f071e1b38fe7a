import { messagesOf } from '../../scripts/catalogs.js';
import { answer, pickWith, saveFromBox } from './support/card-sets';
import { brokenWords, clipping } from './support/clipping';
import { button, chooseFromBarMenu, errorBox, expect, menuItem } from './support/desktop';
import { byRole, openDesktop, PHONE, test } from './support/desktop';
import { inspect } from './support/inspect';
import { speak } from './support/language';
import { emptyStorage, pairsWindow } from './support/pairs';
import { settle } from './support/settle';
import { localVoice, standInForSpeech } from '../support/speech';

const voices = ['en-GB', 'de-DE', 'fr-FR'].map((lang) => ({ ...localVoice, name: lang, lang }));
const heard = (page) => page.evaluate(() => speechSynthesis.heard);
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const languages = (page) => page.getByRole('group', { name: 'Language of the words' });
const play = (page) => button(pairsWindow(page), 'Play').click();
const cards = (page) => page.getByRole('gridcell');

const translations = (tag, wanted) =>
  messagesOf(tag)
    .filter(({ context }) => context === wanted)
    .map(({ translation }) => translation);

async function openPage(page) {
  await page.addInitScript(standInForSpeech, { voices });
  await openDesktop(page);
  await button(page, 'Play Pairs').click();
}

async function changeToGerman(page) {
  await chooseFromBarMenu(page, 'Desktop', 'Choices...');
  await button(page, 'Language').click();
  await menuItem(page, 'Deutsch').click();
  await button(page, 'Apply').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
}

test('French words on an English desktop last through a reload, a backup and German', async ({
  page,
}) => {
  await openPage(page);
  await expect(radio(page, 'Words')).toBeVisible();
  await expect(languages(page)).toBeHidden();
  await radio(page, 'Words').click();
  await expect(radio(page, 'English')).toBeChecked();
  await radio(page, 'Français').click();
  await inspect(page);
  await play(page);

  await page.getByRole('gridcell', { name: 'face down, moon' }).first().click();
  const card = page.locator('[role=gridcell][lang=fr]');
  const word = await card.getAttribute('aria-label');
  expect(translations('fr', 'word card, with its article')).toContain(word);
  await expect.poll(() => heard(page)).toMatchObject([{ text: word, voice: 'fr-FR' }]);
  await expect(page.locator('html')).toHaveAttribute('lang', /^en/);

  await page.reload();
  await expect(card).toHaveAccessibleName(word);

  await chooseFromBarMenu(page, 'Desktop', 'Save backup...');
  const backup = await saveFromBox(page);
  await chooseFromBarMenu(page, 'Pairs', 'Quit');
  await settle(page);
  await emptyStorage(page);
  await page.reload();
  await pickWith(page, () => chooseFromBarMenu(page, 'Desktop', 'Restore backup...'), [backup]);
  await answer(page, 'Pairs', 'Restore');
  await answer(page, 'has been restored');
  await button(page, 'Play Pairs').click();
  await expect(card).toHaveAccessibleName(word);

  await changeToGerman(page);
  await expect(card).toHaveAccessibleName(word);
});

test('names of cards and players follow a change of language in the middle of a game', async ({
  page,
}) => {
  await openPage(page);
  await radio(page, 'Big and small').click();
  await play(page);
  await cards(page).first().click();
  await expect(cards(page).first()).toHaveAccessibleName(/^(Big|Small) [A-Z]$/);
  const english = await cards(page).first().getAttribute('aria-label');
  await expect.poll(() => heard(page)).toHaveLength(1);

  await changeToGerman(page);
  const german = translations('de', 'card in Big and small').map((name) =>
    name.replace('{0}', english.at(-1)),
  );
  expect(german).toContain(await cards(page).first().getAttribute('aria-label'));
  const plates = page.locator('[role=group][aria-current]');
  await expect(plates.first()).toHaveAccessibleName(
    translations('de', 'name of the player, on their plate')[0],
  );
  expect(translations('de', 'name of a computer opponent')).toContain(
    await plates.last().getAttribute('aria-label'),
  );

  await cards(page).nth(1).click();
  await expect
    .poll(async () => (await heard(page)).slice(0, 2))
    .toMatchObject([{ text: english, voice: 'en-GB' }, { voice: 'de-DE' }]);
  expect((await heard(page))[1].text).not.toMatch(/^(Big|Small) /);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('words that cannot be fetched say so, and another language can be picked', async ({
    page,
  }) => {
    await page.route('**/language.fr.*', (route) =>
      route.fulfill({ body: '<p>Sign in to this network' }),
    );
    await openPage(page);
    for (const name of ['Words', 'Français']) await radio(page, name).tap();
    await inspect(page);
    await play(page);
    await expect(errorBox(page)).toContainText('"Français" could not be fetched');
    await button(errorBox(page), 'Continue').tap();
    await radio(page, 'English').tap();
    await play(page);
    await expect(cards(page)).toHaveCount(24);
  });
});

for (const locale of ['de', 'es']) {
  test.describe(`on a phone in ${locale}`, () => {
    test.use({ ...PHONE, locale });

    test('the tiles of New game keep their words whole, chosen or not', async ({ page }) => {
      await speak(page.context(), messagesOf(locale));
      await openPage(page);
      for (const name of ['Adaptive', 'Cunning', 'Forgetful']) {
        await byRole(page, 'radio', name).check();
        await settle(page);
        expect([...(await brokenWords(page)), ...(await clipping(page))]).toEqual([]);
      }
    });
  });
}
