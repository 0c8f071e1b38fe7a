import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { editor, photo } from './support/card-sets';
import { test as base, barIcon, dropFiles, expect, openDesktop } from './support/desktop';
import { errorBox, openGame, windowCalled } from './support/desktop';
import { lessonLink } from './support/lesson-links';
import { animals, dealtPairs, expectKnown, matchPairs } from './support/lessons';
import { square } from './support/minesweeper';
import { notKept, partsIn, serveOwnSite } from './support/own-site';
import { settle } from './support/settle';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
  site: async ({}, use) => {
    const site = await serveOwnSite();
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

const folder = () => join(process.env.DIVERSIONS_TEST_ROOT, 'some/folder');
const read = (file) => readFileSync(join(folder(), file || 'index.html'));
const assets = (pattern) =>
  readdirSync(join(folder(), 'assets'))
    .filter((name) => pattern.test(name))
    .map((name) => `assets/${name}`);
const scriptsWith = (text) => assets(/\.js$/).filter((file) => read(file).includes(text));
const detectors = () => scriptsWith('ignoreThreshold');

/** What has been asked for since the last call. The browser caches nothing from this server. */
function takeRequests(site) {
  const files = site.requests.splice(0).map((url) => url.replace(/^\/some\/folder\/|\?.*/g, ''));
  const sizes = files.map((file) => gzipSync(read(file)).length);
  const list = files.map((file, place) => `${sizes[place]} ${file}`).join('\n');
  return { files, list, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

function expectWithin(what, { files, list, bytes }, mostBytes, mostRequests) {
  console.log(`${what}: ${bytes} bytes in ${files.length} requests.`);
  expect.soft(bytes, list).toBeLessThanOrEqual(mostBytes);
  expect.soft(files.length, list).toBeLessThanOrEqual(mostRequests);
}

test('the large libraries are shipped once, and every licence with them', () => {
  expect(detectors()).toHaveLength(1);
  expect(assets(/\.js$/).filter((file) => read(file).length > 1e6)).toEqual(detectors());
  expect(scriptsWith('Mediabunny')).toHaveLength(1);
  const licences = read('licences.txt').toString();
  for (const name of ['svelte', 'jschardet', 'mediabunny', '@zip.js/zip.js', '@fontsource/arimo'])
    expect(licences).toContain(`## ${name} (`);
  for (const text of ['Mozilla Public License', 'SIL OPEN FONT LICENSE', 'Readium'])
    expect(licences).toContain(text);
});

test('sounds are compressed, and each starts at once and ends with no click', async ({ page }) => {
  const sounds = assets(/\.(wav|flac|mp3)$/);
  expect(sounds.reduce((sum, file) => sum + read(file).length, 0)).toBeLessThan(320_000);
  await openDesktop(page);
  const measure = async (file) => {
    const bytes = await (await fetch(file)).arrayBuffer();
    const sound = await new OfflineAudioContext(1, 1, 48_000).decodeAudioData(bytes);
    const levels = sound.getChannelData(0).map(Math.abs);
    const startMs = levels.findIndex((level) => level > 0.001) / 48;
    return { file, startMs, edge: Math.max(levels[0], levels.at(-1)) };
  };
  const heard = await Promise.all(sounds.map((file) => page.evaluate(measure, file)));
  expect(heard.length).toBeGreaterThan(80);
  // A card's sound may swell slowly. With the encoder's silence left on, none starts before 35 ms.
  const isLate = ({ file, startMs }) => startMs < 0 || startMs > (file.endsWith('.mp3') ? 34 : 20);
  expect(heard.filter((sound) => isLate(sound) || sound.edge > 0.02)).toEqual([]);
});

test('dropped photos open with 250 KB fetched', async ({ page, site }) => {
  await openDesktop(page);
  const photos = [];
  for (const n of [1, 2, 3]) photos.push({ name: `${n}.jpg`, bytes: await photo(page, n) });
  await settle(page);
  takeRequests(site);
  await dropFiles(barIcon(page, 'Pairs'), photos);
  await expect(editor(page).or(errorBox(page))).toBeVisible();
  await settle(page);
  expectWithin('Dropped photos', takeRequests(site), 250_000, 80);
});

test('only text that is not UTF-8 fetches the detector of encodings', async ({ page, site }) => {
  await openDesktop(page);
  const list = 'der Bär;bear\ndie Straße;street\nder Schlüssel;key\n';
  const board = Buffer.from([8, 8, 0, 2, 0, 0, 7, 7]);
  await dropFiles(barIcon(page, 'Minesweeper'), [{ name: 'a.mbf', bytes: board }]);
  await expect(windowCalled(page, 'Minesweeper').getByRole('grid')).toBeVisible();
  for (const encoding of ['utf8', 'latin1']) {
    await dropFiles(barIcon(page, 'Pairs'), [
      {
        name: `${encoding}.csv`,
        bytes: Buffer.from(list.replace('Bär', `Bär${encoding}`), encoding),
      },
    ]);
    await expect.poll(() => page.getByRole('main').ariaSnapshot()).toContain(`der Bär${encoding}`);
    expect(takeRequests(site).files.includes(detectors()[0])).toBe(encoding === 'latin1');
  }
});

test.describe('the offline copy', () => {
  test.use({ serviceWorkers: 'allow' });

  async function untilKept(page, files) {
    await expect.poll(() => notKept(page, files), { timeout: 60_000 }).toEqual([]);
  }

  test('waits for play, holds a lesson to its end, and the rest once the desktop is used', async ({
    page,
    site,
  }) => {
    const { files, games, voiceLists } = partsIn(site.root);
    const words = animals.slice(0, 3);
    await page.goto(lessonLink('Tiere', words));
    const pairs = await dealtPairs(page, words);
    await settle(page);
    await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)));
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    takeRequests(site);

    await matchPairs(page, pairs.slice(0, 1));
    await untilKept(page, games.pairs.files);
    expectWithin('After a lesson link', takeRequests(site), 500_000, 220);

    site.unreachable = /./;
    await page.reload();
    await expectKnown(page, '1 of 3 known');
    await matchPairs(page, pairs.slice(1));
    await expect(page.getByRole('region', { name: 'Result' })).toContainText('3');
    await expect(errorBox(page)).toBeHidden();
    expect(await notKept(page, detectors())).toEqual(detectors());

    site.unreachable = undefined;
    await openGame(page, 'Minesweeper');
    await untilKept(page, files);
    const onUse = [...voiceLists, ...assets(/^language\./)];
    expect(voiceLists.length).toBeGreaterThan(30);
    expect(await notKept(page, onUse)).toEqual(onUse);
  });

  test('holds Minesweeper alone for someone who came to play it', async ({ page, site }) => {
    const { games } = partsIn(site.root);
    await page.goto('./?app=minesweeper');
    await expect(square(page, 0)).toBeVisible();
    await settle(page);
    takeRequests(site);
    await square(page, 0).click();
    await untilKept(page, games.minesweeper.files);
    expectWithin('After ?app=minesweeper', takeRequests(site), 500_000, 220);
    expect(await notKept(page, [games.pairs.start])).toEqual([games.pairs.start]);

    site.unreachable = /./;
    await page.reload();
    await expect(square(page, 0)).not.toHaveAccessibleName(/^covered/);
  });
});
