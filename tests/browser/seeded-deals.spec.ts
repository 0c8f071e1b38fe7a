import { expect, openDesktop, openGame, test } from './support/desktop';
import { chooseFromGameMenu, face, gameWindow, square, squareNames } from './support/minesweeper';
import { seedPages } from './support/seeded-deals';

async function twoOpenings(page, isNoGuess) {
  await openDesktop(page);
  await openGame(page, 'Minesweeper');
  if (isNoGuess) {
    await chooseFromGameMenu(page, 'No guessing');
    await expect(gameWindow(page)).toContainText('No guessing');
  }
  const openings = [];
  while (openings.length < 2) {
    await expect(square(page, 27)).toHaveAccessibleName('covered');
    await square(page, 27).click();
    await expect(square(page, 27)).toHaveAccessibleName('blank');
    openings.push(await squareNames(page));
    await face(page).click();
  }
  return openings;
}

for (const dealer of ['the page', 'a worker']) {
  test(`${dealer} deals a journey the same boards in every run`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const openings = await twoOpenings(page, dealer === 'a worker');
    expect(openings[1]).not.toEqual(openings[0]);

    const profile = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    await seedPages(profile);
    expect(await twoOpenings(await profile.newPage(), dealer === 'a worker')).toEqual(openings);
    await profile.close();
  });
}
