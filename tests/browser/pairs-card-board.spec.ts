import { writeLink } from '../../src/games/pairs/cardsets/links/link';
import { expect, PHONE, test } from './support/desktop';
import { cardNames, cards, stopClock } from './support/pairs';

const game = {
  ...{ type: 'pairs', columns: 6, rows: 3, differentCards: 9, against: 'nobody' },
  ...{ opponent: 'forgetful', forgetfulness: 50, showFor: 10, useSounds: false },
};

async function open(page, way) {
  await stopClock(page);
  await page.goto(`./#pairs=${writeLink({ way, set: { builtIn: 'Pictures' } })}`);
  await expect(cards(page).first()).toBeVisible();
}

test.use(PHONE);

test('the cursor stays on its card when the board is turned', async ({ page }) => {
  await open(page, game);
  await cards(page).nth(13).press('Space');
  const name = (await cardNames(page))[13];
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(page.getByRole('grid')).toHaveAttribute('aria-colcount', '6');
  await expect(page.getByRole('gridcell', { name, exact: true })).toBeFocused();
});

test('one tap selects a face-up card, and its partner takes both away', async ({ page }) => {
  await open(page, { type: 'learn', faceUp: true });
  const [name] = await cardNames(page);
  const pair = page.getByRole('gridcell', { name, exact: true });
  await pair.first().tap();
  await expect(page.getByRole('gridcell', { selected: true })).toHaveAccessibleName(name);
  await pair.last().tap();
  await expect(page.getByRole('gridcell', { name: 'removed' })).toHaveCount(2);
  await expect(page.getByRole('gridcell', { selected: true })).toHaveCount(0);
});
