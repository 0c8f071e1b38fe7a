import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answer, pickWith, saveFromBox } from './support/card-sets';
import { button, chooseFromBarMenu, expect, menuItem, openDesktop } from './support/desktop';
import { openGame, PHONE, windowCalled } from './support/desktop';
import { test } from './support/example-site';
import { gamesOn } from './support/games';
import { Monkey } from './support/monkey/monkey';
import { expectNotStuck } from './support/monkey/not-stuck';
import { walkGame } from './support/walk';

const GAME = 'Lights Out';

// One worker runs them all, so the site is built once.
test.describe.configure({ mode: 'default' });

const gameWindow = (page) => windowCalled(page, GAME);
const lights = (page) => gameWindow(page).getByRole('gridcell');
const lit = (page) => lights(page).evaluateAll((all) => all.map((it) => it.ariaLabel === 'on'));

const codeIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.([jt]s|svelte)$/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');

function afterPress(board, light) {
  const side = Math.sqrt(board.length);
  const apart = (along, other) => Math.abs(along(other) - along(light));
  const steps = (other) =>
    apart((n) => n % side, other) + apart((n) => Math.floor(n / side), other);
  return board.map((isLit, other) => isLit !== steps(other) < 2);
}

async function press(page, light) {
  const expected = afterPress(await lit(page), light);
  await lights(page).nth(light).click();
  await expect.poll(() => lit(page)).toEqual(expected);
  return expected;
}

async function choose(page, item) {
  await button(gameWindow(page), 'Menu').click();
  await menuItem(page, item).click();
}

async function saveSize(page, key) {
  await choose(page, 'Choices...');
  const choices = windowCalled(page, `${GAME} Choices`);
  await choices.getByRole('spinbutton', { name: 'Size' }).press(key);
  await button(choices, 'Save').click();
  await choose(page, /^New game/);
}

async function start(page) {
  await openDesktop(page);
  await openGame(page, GAME);
}

test('the example is at most 100 lines, and is not shipped', ({ exampleSite }) => {
  expect(codeIn('examples/lights-out').trimEnd().split('\n').length).toBeLessThanOrEqual(100);
  expect(codeIn(exampleSite.root).includes(GAME)).toBe(true);
  expect(codeIn(process.env.DIVERSIONS_TEST_ROOT).includes(GAME)).toBe(false);
});

test('it is won at a size from Choices, F2 deals again, and Help opens its manual', async ({
  page,
}) => {
  await start(page);
  await expect(lights(page)).toHaveCount(25);
  await saveSize(page, 'Home');
  await expect(lights(page)).toHaveCount(9);

  // A board of three by three has exactly one answer, among the 512 sets of presses.
  const board = await lit(page);
  const solution = [...Array(512).keys()]
    .map((set) => [...board.keys()].filter((light) => set & (1 << light)))
    .find((presses) => !presses.reduce(afterPress, board).includes(true));
  for (const light of solution) await press(page, light);
  await expect(gameWindow(page)).toContainText(`All out in ${solution.length}`);
  await page.keyboard.press('F2');
  await expect.poll(() => lit(page)).toContain(true);

  await choose(page, 'Help');
  await expect(page.getByText('Turn them all off')).toBeVisible();
});

test('it comes back after a reload, and is in one tab at a time', async ({ page, context }) => {
  await start(page);
  const board = await press(page, 7);
  await page.reload();
  await expect.poll(() => lit(page)).toEqual(board);

  const other = await context.newPage();
  await other.goto('./');
  await expect.poll(() => lit(other)).toEqual(board);
  await expect(gameWindow(page)).toContainText('open in another tab');
  const later = await press(other, 18);
  await button(gameWindow(page), 'Play here').click();
  await expect.poll(() => lit(page)).toEqual(later);
  await expect(gameWindow(other)).toContainText('open in another tab');
});

test('a backup brings its game and its choices to another browser', async ({
  page,
  browser,
  baseURL,
}) => {
  await start(page);
  await saveSize(page, 'End');
  await expect(lights(page)).toHaveCount(49);
  const board = await press(page, 7);
  await chooseFromBarMenu(page, 'Desktop', 'Save backup...');
  const backup = await saveFromBox(page);

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await openDesktop(other);
  await pickWith(other, () => chooseFromBarMenu(other, 'Desktop', 'Restore backup...'), [backup]);
  await answer(other, GAME, 'Restore');
  await answer(other, 'has been restored');
  await openGame(other, GAME);
  await expect.poll(() => lit(other)).toEqual(board);
  await chooseFromBarMenu(other, GAME, 'Choices...');
  await expect(other.getByRole('spinbutton', { name: 'Size' })).toHaveText('7');
  await other.close();
});

test('the whole-desktop tests find it, and it takes a move from the monkey', async ({ page }) => {
  const monkey = await Monkey.enter(page, 1);
  await openDesktop(page);
  expect(await gamesOn(page)).toContain(GAME);
  await expectNotStuck(monkey, [GAME]);
});

for (const [where, options] of Object.entries({ 'with a mouse': {}, 'on a phone': PHONE })) {
  test.describe(where, () => {
    test.use(options);

    test('its every window has help, passes axe and fits', async ({ page }) => {
      await openDesktop(page);
      await walkGame(page, GAME);
    });
  });
}
