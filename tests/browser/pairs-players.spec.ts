import { button, chooseFromBarMenu, errorBox, expect, openDesktop } from './support/desktop';
import { openGame, PHONE, test, windowCalled } from './support/desktop';
import { inspect } from './support/inspect';
import { cardNames, cards, chooseNewGame, choosePairs, pairsWindow } from './support/pairs';
import { playPairsToEnd, scores, seatToPlay, stopClock } from './support/pairs';
import { settle } from './support/settle';

const nameButton = (page, name) => button(pairsWindow(page), `${name}: edit name`);
const nameField = (page) => pairsWindow(page).getByRole('textbox', { name: 'Name' });

async function start(page, choices) {
  await stopClock(page);
  await openDesktop(page);
  await choosePairs(page, { size: [4, 4], useSounds: false, ...choices });
  return openGame(page, 'Pairs');
}

test('an editable name is edited in place: Return keeps, and Escape cancels', async ({ page }) => {
  await openDesktop(page);
  const window = await openGame(page, 'Pairs');
  await nameButton(page, 'You').click();
  await inspect(page);
  await page.keyboard.type('Nobody');
  await page.keyboard.press('Escape');
  await expect(nameButton(page, 'You')).toBeFocused();

  await page.keyboard.press('Enter');
  await page.keyboard.type('<b>Zoë</b>');
  await page.keyboard.press('Enter');
  await expect(window).toContainText('<b>Zoë</b> to play');
  await window.getByText('Forgetful', { exact: true }).click();
  await settle(page);
  await expect(nameField(page)).toBeHidden();

  await chooseNewGame(page);
  await expect(nameButton(page, '<b>Zoë</b>')).toBeVisible();
});

test('two people take turns, and cards stay up for the chosen time', async ({ page }) => {
  const window = await start(page, { against: 'person', names: ['Ann', 'Bo'], showFor: 6 });
  for (let card = 0; (await seatToPlay(page)) === 0; card += 2) {
    for (const turned of [card, card + 1]) await cards(page).nth(turned).click();
    await page.clock.runFor(2999);
    await settle(page);

    expect((await cardNames(page))[card]).not.toMatch(/face down|removed/);
    await page.clock.runFor(1);
  }
  await page.clock.runFor(10_000);
  await settle(page);
  await expect(window).toContainText('Bo to play');
});

test('a solo game counts its attempts, and enters the statistics', async ({ page }) => {
  await start(page, { against: 'nobody' });
  await chooseFromBarMenu(page, 'Pairs', 'Statistics...');
  const statistics = windowCalled(page, 'Game Statistics');
  await playPairsToEnd(page, (card) => cards(page).nth(card).dispatchEvent('click'));
  expect(await scores(page)).toEqual([8]);
  const [, attempts] = /All 8 pairs found, in (\d+) attempts/.exec(
    await page.locator('[aria-live]').innerText(),
  );
  await expect(statistics.getByRole('row').last()).toHaveText(new RegExp(`4.*4.*${attempts}$`));

  await button(statistics, 'Reset...').click();
  await button(errorBox(page), 'Reset').click();
  await expect(statistics).not.toContainText('Fewest');
});

test('Adaptive shows its level, and forgets less after losing', async ({ page }) => {
  const window = await start(page, { opponent: 'adaptive', size: [8, 6] });
  await expect(window).toContainText('Adaptive 50%');
  await playPairsToEnd(page, (card) => cards(page).nth(card).dispatchEvent('click'));
  const [person, computer] = await scores(page);
  await button(window, 'Play again').press('Enter');
  await expect.poll(() => scores(page)).toEqual([0, 0]);
  const level = Number(/Adaptive (\d+)%/.exec(await window.innerText())[1]);
  expect(Math.sign(50 - level)).toBe(Math.sign(person - computer));
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('long names share the room', async ({ page }) => {
    await openDesktop(page);
    await choosePairs(page, { names: ['W'.repeat(63), 'M'.repeat(63)], editable: [true, true] });
    await openGame(page, 'Pairs');
    for (const letter of 'WM') {
      const name = nameButton(page, letter.repeat(63));
      await expect(name).toBeInViewport({ ratio: 1 });
      expect((await name.boundingBox()).width).toBeGreaterThan(100);
    }
    await inspect(page);
  });
});
