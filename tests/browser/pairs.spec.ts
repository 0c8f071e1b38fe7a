import { barIcon, button, centreOf, dragBy, errorBox, expect } from './support/desktop';
import { openDesktop, openGame, PHONE, test } from './support/desktop';
import { cardNames, cards, chooseNewGame, choosePairs, pairsWindow } from './support/pairs';
import { playPairsToEnd, scores, seatToPlay, stopClock } from './support/pairs';
import { inspect } from './support/inspect';
import { settle } from './support/settle';

const faceUp = async (page) =>
  (await cardNames(page)).filter((name) => !/^(face down|removed)/.test(name));

const said = (page) => page.locator('[aria-live]');
const boxOf = (page, card) => cards(page).nth(card).boundingBox();
const scrollBars = (page) => pairsWindow(page).getByRole('scrollbar');

async function start(page, choices) {
  await stopClock(page);
  await openDesktop(page);
  if (choices) await choosePairs(page, choices);
  return openGame(page, 'Pairs');
}

/** Turns cards until two differ and play passes on. A run of matches soon ends. */
async function miss(page) {
  for (let card = 0; (await seatToPlay(page)) === 0; card += 2) {
    await cards(page).nth(card).click();
    await cards(page)
      .nth(card + 1)
      .click();
    await page.clock.runFor(1000);
  }
}

/** Plays until the computer has one card up. */
async function reachComputersTurn(page, choices) {
  await start(page, { useSounds: false, ...choices });
  await miss(page);
  await page.clock.runFor(700);
  expect(await faceUp(page)).toHaveLength(1);
}

test('a game is played to its end, and the result is shown and announced', async ({ page }) => {
  const window = await start(page, { size: [4, 4], useSounds: false });
  const seen = await playPairsToEnd(page);
  expect(new Set(seen.values()).size).toBe(8);
  const [mine, its] = await scores(page);
  expect(mine + its).toBe(8);
  await expect(said(page)).toContainText(
    mine === its ? 'A draw' : mine > its ? 'You win, ' : 'Forgetful wins, ',
  );
  await expect(button(window, 'Play again')).toBeFocused();

  await page.keyboard.press('Enter');
  await expect.poll(() => cardNames(page)).toEqual(Array(16).fill('face down'));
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
  await inspect(page);
});

test('a game is played by the keys', async ({ page }) => {
  await start(page, { size: [5, 4], different: 3, useSounds: false });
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
  const lastSaid = await said(page).innerText();
  await page.clock.runFor(10_000);
  await settle(page);
  expect(await cardNames(page)).toEqual(Array(24).fill('face down'));
  expect(await said(page).innerText()).toBe(lastSaid);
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

test('the board opens large, with no scroll bar, and scales with the window', async ({ page }) => {
  const window = await start(page);
  const { height } = await boxOf(page, 0);
  expect(4 * height).toBeGreaterThanOrEqual(360);
  await expect(scrollBars(page)).toHaveCount(0);
  await dragBy(button(window, 'Adjust size'), -240, -120);
  await expect.poll(async () => (await boxOf(page, 0)).height).toBeLessThan(height);
  await expect(scrollBars(page)).toHaveCount(0);
});

test("the opponent's hand goes to a card, and that card turns", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await start(page, { useSounds: false });
  await miss(page);
  for (const up of [1, 2]) {
    const hand = await page.locator('[data-hand]').boundingBox();
    const under = await page.evaluateHandle(
      ({ x, y, width }) => document.elementFromPoint(x + width / 2, y),
      hand,
    );
    expect(await under.getAttribute('aria-label')).toBe('face down');
    await page.clock.runFor(700);
    expect(await faceUp(page)).toHaveLength(up);
    expect(await under.getAttribute('aria-label')).not.toBe('face down');
  }
});

test('bubbles show the cards that were forgotten', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await start(page, { forgetfulness: 100, useSounds: false });
  const pictures = (within) =>
    within.locator('img').evaluateAll((all) => all.map(({ src }) => src).sort());
  let shown;
  for (let card = 0; (await seatToPlay(page)) === 0; card += 2) {
    for (const each of [card, card + 1]) await cards(page).nth(each).click();
    shown = await pictures(cards(page).and(page.getByLabel(/^(?!face down|removed)/)));
    await page.clock.runFor(1000);
  }
  expect(shown).toHaveLength(2);
  expect(await pictures(page.locator('[data-bubbles]'))).toEqual(shown);
  await expect(said(page)).toContainText('It forgets ');
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`with ${reducedMotion} for motion, only transforms and opacity move, and none is waited for`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await stopClock(page);
    await openDesktop(page);
    await choosePairs(page, { against: 'nobody', size: [4, 4], different: 2, useSounds: false });
    const session = await page.context().newCDPSession(page);
    await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await openGame(page, 'Pairs');
    await expect(cards(page)).toHaveCount(16);
    const moving = (within) =>
      within.evaluate((element) => [
        ...new Set(
          element
            .getAnimations({ subtree: true })
            .filter(({ effect }) => effect.getComputedTiming().duration > 0)
            .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))
            .filter((key) => !/offset|easing|composite/i.test(key))
            .sort(),
        ),
      ]);
    const ifMoving = (properties) => (reducedMotion === 'reduce' ? [] : properties);
    expect(await moving(page.getByRole('grid'))).toEqual(ifMoving(['opacity', 'transform']));

    // Of any three cards of two pictures, two match.
    for (const pair of [
      [0, 1],
      [0, 2],
      [1, 2],
    ]) {
      if ((await scores(page))[0] > 0) break;
      for (const card of pair) await cards(page).nth(card).click();
      await page.clock.runFor(1000);
    }
    expect(await moving(page.locator('[data-pile]'))).toEqual(ifMoving(['transform']));
    await cards(page).last().click();
    expect(await faceUp(page)).toHaveLength(1);
    expect(['opacity', 'scale', 'transform']).toEqual(
      expect.arrayContaining(await moving(pairsWindow(page))),
    );
  });
}

test.describe('on a tablet', () => {
  test.use({ ...PHONE, viewport: { width: 1024, height: 768 } });

  async function touchScreen(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  const fingerOn = async (locator, id) => ({ ...(await centreOf(locator)), id });

  test('a long press turns a card, and opens no menu', async ({ page }) => {
    await start(page);
    const touch = await touchScreen(page);
    await touch('touchStart', await fingerOn(cards(page).nth(7), 0));
    await page.clock.runFor(2000);
    await touch('touchEnd');
    await expect(cards(page).nth(7)).not.toHaveAccessibleName('face down');
    await settle(page);
    await expect(page.getByRole('menu')).toHaveCount(0);
    await page.clock.resume();
    await inspect(page);
  });

  test('a resting palm blocks no card, and turns none as it lifts', async ({ page }) => {
    await start(page);
    const touch = await touchScreen(page);
    const palm = await fingerOn(cards(page).last(), 0);
    const finger = await fingerOn(cards(page).first(), 1);
    await touch('touchStart', palm);
    await page.clock.runFor(2000);
    await touch('touchStart', palm, finger);
    await touch('touchMove', { ...palm, x: palm.x + 25 }, finger);
    await touch('touchEnd', finger);
    await expect(cards(page).first()).not.toHaveAccessibleName('face down');
    await touch('touchEnd');
    await settle(page);
    expect(await faceUp(page)).toHaveLength(1);
  });

  test('turning the tablet turns the same game, and the keys follow', async ({ page }) => {
    await start(page);
    const grid = page.getByRole('grid');
    await cards(page).nth(2).tap();
    await expect.poll(() => faceUp(page)).toHaveLength(1);
    const [name] = await faceUp(page);
    await expect(grid).toHaveAttribute('aria-colcount', '6');
    await page.setViewportSize({ width: 768, height: 1230 });
    await expect(grid).toHaveAttribute('aria-colcount', '4');
    await expect(cards(page).nth(8)).toHaveAccessibleName(name);
    await expect(cards(page).nth(8)).toBeFocused();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
    await expect(cards(page).nth(9)).not.toHaveAccessibleName('face down');
    await expect(scrollBars(page)).toHaveCount(0);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('64 cards fit, and a tap turns one', async ({ page }) => {
    await start(page, { size: [8, 8] });
    await expect(cards(page).last()).toBeInViewport({ ratio: 1 });
    await cards(page).last().tap();
    await expect.poll(() => faceUp(page)).toHaveLength(1);
    await page.clock.resume();
    await inspect(page);
  });

  test("a board that scrolls shows both of the computer's cards together", async ({ page }) => {
    await reachComputersTurn(page, { size: [20, 20], forgetfulness: 100 });
    await page.clock.runFor(700);
    const up = cards(page).and(page.getByLabel(/^(?!face down|removed)/));
    await expect(up).toHaveCount(2);
    const areUncovered = await up.evaluateAll((both) =>
      both.map((cell) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        const inset = (right - left) / 4;
        return [
          document.elementFromPoint(left + inset, top + inset),
          document.elementFromPoint(right - inset, bottom - inset),
        ].every((found) => found === cell);
      }),
    );
    expect(areUncovered).toEqual([true, true]);
  });
});
