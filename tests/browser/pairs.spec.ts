import { barIcon, button, dragBy, errorBox, expect, expectAccessible } from './support/desktop';
import { openDesktop, openGame, PHONE, test } from './support/desktop';
import { cardNames, cards, chooseNewGame, choosePairs, pairsWindow } from './support/pairs';
import { playPairsToEnd, scores, seatToPlay, stopClock } from './support/pairs';
import { settle } from './support/settle';

const faceUp = async (page) =>
  (await cardNames(page)).filter((name) => !/^(face down|removed)/.test(name));

async function start(page, choices) {
  await stopClock(page);
  await openDesktop(page);
  if (choices) await choosePairs(page, choices);
  return openGame(page, 'Pairs');
}

/** Plays until the computer has one card up. Of 32 pairs, a run of matches soon ends. */
async function reachComputersTurn(page, size) {
  await start(page, { size, different: 32 });
  for (let card = 0; (await seatToPlay(page)) === 0; card += 2) {
    await cards(page).nth(card).click();
    await cards(page)
      .nth(card + 1)
      .click();
    await page.clock.runFor(1000);
  }
  await page.clock.runFor(700);
  expect(await faceUp(page)).toHaveLength(1);
}

test('a game is played to its end, and the result is shown and announced', async ({ page }) => {
  const window = await start(page);
  await expect(cards(page)).toHaveCount(64);
  const seen = await playPairsToEnd(page);
  expect(new Set(seen.values()).size).toBe(16);
  const [human, computer] = await scores(page);
  expect(human + computer).toBe(32);
  const result =
    human === computer ? 'A draw' : `${human > computer ? 'Human' : 'Computer'} wins, `;
  await expect(window).toContainText(result);
  await expect(page.locator('[aria-live]')).toContainText(result);
  await page.clock.resume();
  await expectAccessible(page);

  await button(window, 'New game').click();
  await expect.poll(() => cardNames(page)).toEqual(Array(64).fill('face down'));
  expect(await scores(page)).toEqual([0, 0]);
  await expect(cards(page).first()).toBeFocused();
});

test('face-down cards are all alike in the page', async ({ page }) => {
  await openDesktop(page);
  await openGame(page, 'Pairs');
  await cards(page).first().click();
  const markup = await cards(page).evaluateAll((all) => all.map((cell) => cell.outerHTML));
  const placeless = markup.map((html) => html.replace(/(aria-colindex="|grid-column: )\d+/g, ''));
  expect(new Set(placeless.slice(1)).size).toBe(1);
  expect(await faceUp(page)).toHaveLength(1);
  await expectAccessible(page);
});

test('a game is played by the keys', async ({ page }) => {
  await start(page, { size: [5, 4], different: 3 });
  await playPairsToEnd(page, async (card) => {
    const down = Array(Math.floor(card / 5)).fill('ArrowDown');
    const across = Array(card % 5).fill('ArrowRight');
    for (const key of ['Home', 'PageUp', 'ArrowLeft', ...down, ...across, 'Space']) {
      await page.keyboard.press(key);
    }
  });
  expect(await cardNames(page)).toEqual(Array(20).fill('removed'));
  await page.keyboard.press('F2');
  await expect.poll(() => cardNames(page)).toEqual(Array(20).fill('face down'));
});

test("clicks in the computer's turn are ignored, and it waits while a new game asks first", async ({
  page,
}) => {
  await reachComputersTurn(page);
  const before = await cardNames(page);
  await cards(page).nth(before.indexOf('face down')).click();
  await chooseNewGame(page);
  await expect(errorBox(page)).toBeVisible();
  await page.clock.runFor(10_000);
  await button(errorBox(page), 'Cancel').click();
  await settle(page);
  expect(await cardNames(page)).toEqual(before);

  await chooseNewGame(page);
  await button(errorBox(page), 'Abandon').click();
  await expect.poll(() => faceUp(page)).toEqual([]);
  const said = await page.locator('[aria-live]').innerText();
  await page.clock.runFor(10_000);
  await settle(page);
  expect(await cardNames(page)).toEqual(Array(64).fill('face down'));
  expect(await page.locator('[aria-live]').innerText()).toBe(said);
});

test('closing keeps the game and stops it, and reopening carries on', async ({ page }) => {
  await reachComputersTurn(page);
  const before = await cardNames(page);
  await button(pairsWindow(page), 'Close window').click();
  await page.clock.runFor(60_000);
  await barIcon(page, 'Pairs').click();
  await expect.poll(() => cardNames(page)).toEqual(before);
  await page.clock.runFor(700);
  expect(await faceUp(page)).toHaveLength(2);
});

test('the cards scale with the window', async ({ page }) => {
  await openDesktop(page);
  const window = await openGame(page, 'Pairs');
  const size = () => cards(page).first().boundingBox();
  expect(await size()).toMatchObject({ width: 44, height: 44 });
  await dragBy(button(window, 'Adjust size'), 80, 80);
  await expect.poll(size).toMatchObject({ width: 54, height: 54 });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the usual board fits, and a tap turns a card', async ({ page }) => {
    await start(page);
    await expect(cards(page).last()).toBeInViewport({ ratio: 1 });
    expect((await cards(page).last().boundingBox()).width).toBeGreaterThanOrEqual(40);
    await cards(page).last().tap();
    await expect.poll(() => faceUp(page)).toHaveLength(1);
  });

  test("a board that scrolls follows the computer's cards", async ({ page }) => {
    await reachComputersTurn(page, [20, 20]);
    const up = cards(page).and(page.getByLabel(/^(?!face down|removed)/));
    await expect(up).toBeInViewport({ ratio: 0.9 });
  });
});
