import { gzipSync } from 'node:zlib';
import { button, expect, test } from './support/desktop';
import { wordsOf } from './support/language';
import { lessonLink } from './support/lesson-links';
import { animals } from './support/lessons';

const de = wordsOf('de');
const cell = (page) => page.getByRole('gridcell').first();
const playMinesweeper = (page) => button(page, de('Play {name}', { name: de('Minesweeper') }));

test.use({ locale: 'de-DE' });

/** Call the result once the screen is ready. Nothing more is let through from then on. */
function watchWords(page) {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  return async function expectLittleGerman() {
    await page.route('**', () => {});
    const words = asked.filter((url) => url.includes('/language.'));
    const scripts = asked.filter((url) => url.endsWith('.js'));
    const files = [];
    for (const url of words) {
      const bytes = gzipSync(await (await page.request.get(url)).body()).length;
      files.push({ bytes, name: url.split('/').at(-1) });
    }
    const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
    const list = files.map((file) => `${file.bytes} ${file.name}`).join('\n');
    console.log(`German: ${bytes} bytes in ${words.length} requests.`);
    expect(new Set(words).size, list).toBe(words.length);
    expect(words.length, list).toBeLessThanOrEqual(new Set(scripts).size);
    expect(bytes, list).toBeGreaterThan(0);
    expect(bytes, list).toBeLessThanOrEqual(10_000);
  };
}

test('German adds 10 KB at most to the first Minesweeper click', async ({ page }) => {
  const expectLittleGerman = watchWords(page);
  await page.goto('./');
  await playMinesweeper(page).click();
  await expect(page.getByRole('grid', { name: de('Minefield') })).toBeVisible();
  const covered = await cell(page).getAttribute('aria-label');
  await expectLittleGerman();
  await cell(page).click();
  await expect(cell(page)).not.toHaveAccessibleName(covered);
});

test('German adds 10 KB at most to the first card of a lesson', async ({ page }) => {
  const expectLittleGerman = watchWords(page);
  await page.goto(lessonLink('Tiere', animals));
  await expect(cell(page)).toBeVisible();
  await expectLittleGerman();
});

test('a part and its words are fetched together, and it waits for them', async ({ page }) => {
  await page.goto('./');
  await expect(playMinesweeper(page)).toBeVisible();
  const held = [];
  await page.route(/language\.de\.|Manual-.*\.js/, (route) => void held.push(route));
  await button(page, de('Help')).click();
  const manual = (ending) =>
    held.find((route) => route.request().url().match(`Manual-.*${ending}$`));
  await expect.poll(() => Boolean(manual('js') && manual('json'))).toBe(true);

  const arrived = page.waitForEvent('requestfinished', (each) => each === manual('js').request());
  await manual('js').continue();
  await arrived;
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  await expect(page.getByRole('article')).toHaveCount(0);
  await page.unrouteAll();
  await expect(page.getByRole('article')).toContainText(
    de('This manual is in English only. Interactive help is translated.'),
  );
});

test('a part whose words cannot be fetched says so, and opens once they can', async ({
  page,
  faults,
}) => {
  await page.goto('./');
  await expect(playMinesweeper(page)).toBeVisible();
  await page.route(/language\.de\./, (route) => route.abort());
  await button(page, de('Help')).click();
  const [, reason] = de(
    'Part of {name} could not be fetched. Check your connection, then reload the page.',
    { name: '|' },
  ).split('|');
  await expect(page.getByRole('alertdialog')).toContainText(reason);
  await page.unrouteAll();
  await button(page, de('Continue')).click();
  await button(page, de('Help')).click();
  await expect(page.getByRole('article')).toBeVisible();
  expect(faults.splice(0).join()).toContain('Unable to preload words');
});
