import {
  button,
  dropFiles,
  errorBox,
  expect,
  menuItem,
  openDesktop,
  openGame,
  test,
  windowCalled,
} from './support/desktop';
import { wordsOf } from './support/language';
import { fixChance, layoutAfter, square } from './support/minesweeper';

const [en, de, fr, es] = ['en', 'de', 'fr', 'es'].map(wordsOf);

const flagIn = { fr: /^drapeau/, es: /^bandera/ };

const barIn = (page, say) => page.getByRole('toolbar', { name: say('Icon bar') });
const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

async function chooseLanguage(page, say, name) {
  await button(barIn(page, say), say('Desktop')).click();
  const choices = windowCalled(page, say('Desktop Choices'));
  await button(choices, say('Language')).click();
  await menuItem(page, name).click();
  await button(choices, say('Save')).click();
}

function catalogsFetchedBy(page) {
  const tags = [];
  page.on('request', (request) =>
    tags.push(...(/language\.(\w+)\./.exec(request.url()) ?? []).slice(1)),
  );
  return tags;
}

test('Choices changes the language at once, in every tab, and the game goes on', async ({
  page,
  context,
}) => {
  const fetched = catalogsFetchedBy(page);
  await fixChance(page);
  await openDesktop(page);
  await openGame(page, 'Minesweeper');
  await square(page, 0).click();
  const [mine] = layoutAfter(0).mines;
  await square(page, mine).click({ button: 'right' });
  await expect(square(page, mine)).toHaveAccessibleName('flag');
  expect(fetched).toEqual([]);
  const lastSpoken = page.locator('[aria-live]').getByText(/^Flagged/);
  await expect(lastSpoken).toBeAttached();

  await chooseLanguage(page, en, 'Français');
  await expectLanguage(page, 'fr');
  const flagged = (say) =>
    windowCalled(page, say('Minesweeper'))
      .getByRole('grid', { name: say('Minefield') })
      .getByRole('gridcell')
      .nth(mine);
  await expect(flagged(fr)).toHaveAccessibleName(flagIn.fr);
  expect(new Set(fetched)).toEqual(new Set(['fr']));
  await expect(lastSpoken).not.toBeAttached();

  await page.reload();
  await expect(flagged(fr)).toHaveAccessibleName(flagIn.fr);

  const other = await context.newPage();
  await other.goto('./?app=pairs');
  await expect(other).toHaveTitle(fr('Pairs'));
  await chooseLanguage(page, fr, 'Español');
  await expect(other).toHaveTitle(es('Pairs'));
  await expect(flagged(es)).toHaveAccessibleName(flagIn.es);
});

test.describe('in a Swiss browser', () => {
  test.use({ locale: 'de-CH' });

  test('the desktop starts in German, says that a manual is not, and can be put in English', async ({
    page,
  }) => {
    await page.goto('./');
    await expectLanguage(page, 'de');
    await button(page, de('Help')).click();
    const manual = page.getByRole('article');
    await expect(manual).toContainText(
      de('This manual is in English only. Interactive help is translated.'),
    );
    await expect(manual.locator('[lang=en-GB] h1')).toBeVisible();
    await chooseLanguage(page, de, 'English');
    await expectLanguage(page, 'en-GB');
    await expect(windowCalled(page, 'Diversions Help')).not.toContainText('in English only');
  });

  test('what a worker finds wrong with a file is said in German', async ({ page }) => {
    await page.goto('./');
    await dropFiles(button(barIn(page, de), de('Pairs')), [
      { name: 'a.zip', bytes: Buffer.from('PK\x03\x04 and no more of it at all, as it was cut') },
    ]);
    await expect(page.locator('main')).toContainText(
      de('The zip is cut short: its list of files is missing.'),
    );
  });

  test('a language that cannot be fetched is named, and comes when the network does', async ({
    page,
    faults,
  }) => {
    const failures = [];
    await page.route(/language\.de\./, (route) => {
      failures.push(expect.stringContaining('ERR_FAILED'));
      return route.abort();
    });
    await page.goto('./');
    await expect(errorBox(page)).toContainText('The language "Deutsch" could not be fetched.');
    await expectLanguage(page, 'en-GB');
    expect(faults.splice(0)).toEqual(failures);
    await page.unroute(/language\.de\./);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(barIn(page, de)).toBeVisible();
  });
});
