import { barIcon, errorBox, expect, menuItem, windowCalled } from '../desktop';
import { face, gameWindow, square } from '../minesweeper';
import { cards, pairsWindow } from '../pairs';

/** Runs in the page. Focuses the way out of whatever is in front, and says which key takes it. */
function focusWayOut() {
  if (document.querySelector('[role=menu]:not([inert], [inert] *)'))
    return { key: 'Escape', of: 'a menu' };
  const depth = (box) => Number(getComputedStyle(box).zIndex) || 0;
  const front = (role) =>
    [...document.querySelectorAll(`[role=${role}]:not([inert], [inert] *)`)].sort(
      (a, b) => depth(b) - depth(a),
    )[0];
  const box = front('alertdialog') ?? front('dialog');
  if (!box) return;
  const buttons = [...box.querySelectorAll('button')];
  const wayOut = ['Close window', 'Discard', 'Cancel']
    .map((name) => buttons.find((it) => (it.ariaLabel ?? it.textContent).trim() === name))
    .find(Boolean);
  (wayOut ?? buttons[0] ?? box.querySelector('[tabindex]'))?.focus();
  return {
    key: wayOut ? 'Space' : 'Escape',
    of: `${box.ariaLabel}: ${box.innerText.slice(0, 200)}`,
  };
}

/** Dismisses every menu, box and window. It uses keys, as a tool may be off the screen. */
export async function clearDesktop(page) {
  const dismissOne = async () => {
    const wayOut = await page.evaluate(focusWayOut);
    if (wayOut) await page.keyboard.press(wayOut.key);
    return wayOut?.of;
  };
  await expect.poll(dismissOne, { intervals: [0], timeout: 30_000 }).toBeUndefined();
}

/** Through Apps, as the game may have been quit. */
export async function run(page, name) {
  await barIcon(page, 'Apps').click();
  const apps = windowCalled(page, 'Resources:$.Apps');
  await apps.getByRole('option', { name: `!${name}` }).press('Shift+F10');
  await menuItem(page, `Run '!${name}'`).click();
  await apps.getByRole('button', { name: 'Close window' }).press('Space');
  if (!(await windowCalled(page, name).isVisible())) await barIcon(page, name).click();
  await expect(windowCalled(page, name)).toBeVisible();
}

export async function chooseIn(window, item) {
  await window.getByRole('button', { name: 'Move window' }).press('Shift+F10');
  await menuItem(window.page(), item).first().press('Enter');
}

async function playMinesweeper(page) {
  await run(page, 'Minesweeper');
  await chooseIn(gameWindow(page), 'Classic');
  await chooseIn(gameWindow(page), /^Beginner/);
  await face(page).press('Space');
  await expect(square(page, 0)).toHaveAccessibleName('covered');
  await square(page, 0).click();
  await expect(square(page, 0)).not.toHaveAccessibleName('covered');
}

async function playPairs(page) {
  await run(page, 'Pairs');
  await chooseIn(pairsWindow(page), 'New game');
  // Nothing shows when a deal has arrived, and a click before that is lost with the old cards.
  const turnFirst = async () => {
    await cards(page).first().click();
    return cards(page).first().getAttribute('aria-label');
  };
  await expect.poll(turnFirst).not.toMatch(/^(face down|removed)/);
}

/** Agrees to any message that comes up during `steps`, such as one about abandoning a game. */
export async function agreeing(page, steps) {
  const message = errorBox(page).last();
  await page.addLocatorHandler(
    message,
    () =>
      message
        .getByRole('button')
        .filter({ hasText: /\S/, hasNotText: /Message/ })
        .last()
        .press('Space'),
    { noWaitAfter: true },
  );
  await steps();
  await page.removeLocatorHandler(message);
}

export async function expectNotStuck(page) {
  await expect(page.locator('[data-pressed]:not([inert] *)')).toHaveCount(0);
  for (const play of [playMinesweeper, playPairs]) {
    await clearDesktop(page);
    await agreeing(page, () => play(page));
  }
}
