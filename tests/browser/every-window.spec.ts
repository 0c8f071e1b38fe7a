import { barIcon, expect, openDesktop, test } from './support/desktop';
import { gamesOn } from './support/games';
import { inspect, unexplained } from './support/inspect';
import { barMenuOf, screens, walkGame, walkMenu } from './support/walk';

for (const [where, options] of Object.entries(screens)) {
  test.describe(`every window has help, passes axe and fits, ${where}`, () => {
    test.use(options);

    test('the desktop', async ({ page }) => {
      await page.goto('./');
      await barIcon(page, 'Apps').click();
      await expect(page.getByRole('listbox')).toBeVisible();
      await inspect(page);
      expect(await walkMenu(page, barMenuOf(page, 'Desktop'))).toContain('Choices...');
    });

    test('every game', async ({ page }) => {
      test.slow();
      await openDesktop(page);
      for (const game of await gamesOn(page)) await test.step(game, () => walkGame(page, game));
    });
  });
}

test('the walk notices a control with no help', async ({ page }) => {
  await openDesktop(page);
  await barIcon(page, 'Apps').evaluate((icon) => icon.removeAttribute('data-help'));
  expect(await unexplained(page)).toHaveLength(1);
});
