import { silentMp3 } from '../lib/sounds/silent-mp3.js';
import { chooseForSet, openCardSets, photo, saveFromBox } from './support/card-sets';
import { barIcon, dropFiles, errorBox, expect, openDesktop } from './support/desktop';
import { PHONE, test } from './support/desktop';
import { inspect } from './support/inspect';
import { unzipped } from '../support/zips';

const file = (name, text) => ({ name, bytes: Buffer.from(text) });

test('a swapped set loses its notes and long sounds, and its photos stay upright', async ({
  page,
}) => {
  await openDesktop(page);
  await openCardSets(page);
  const turned = await photo(page, 1, { width: 160, height: 120 });
  const svg = `<!-- ${'At home. '.repeat(200)} --><svg xmlns="http://www.w3.org/2000/svg"/>`;
  const pairs = ['a.jpg', 'b.svg'].map((file) => ({
    first: { name: file, picture: { file }, sound: 'long.mp3' },
  }));
  const manifest = { version: 1, name: 'Ours', cardSize: { width: 96, height: 96 }, pairs };
  await dropFiles(barIcon(page, 'Pairs'), [
    file('card-set.json', JSON.stringify(manifest)),
    { name: 'a.jpg', bytes: Buffer.concat([turned, Buffer.from('At home.')]) },
    file('b.svg', svg),
    { name: 'long.mp3', bytes: silentMp3(60) },
  ]);
  await expect(errorBox(page)).toContainText('"Ours" has been added, with 2');
  await page.keyboard.press('Escape');

  await chooseForSet(page, 'Ours', 'Export');
  const files = await unzipped((await saveFromBox(page)).bytes);
  expect(Buffer.concat([files['0.jpg'], files['1.svg']]).includes('At home')).toBe(false);
  const stereoSecond = 22_050 * 4;
  expect(files['Sounds/0.wav'].length).toBe(44 + 10 * stereoSecond);
  const shown = await page.evaluate(
    async (bytes) => {
      const { width, height } = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      return [width, height];
    },
    [...files['0.jpg']],
  );
  expect(shown).toEqual([120, 160]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a message names every bad file, from its top, with its button in reach', async ({
    page,
  }) => {
    await openDesktop(page);
    const bad = [
      ...Array.from({ length: 40 }, (_, n) => file(`Holiday photo ${n}.png`, 'Not a picture')),
      ...['%PDF-', 'II*\0', 'MThd\0', '#!AMR', ''].map((start, n) => file(`File ${n}`, start)),
    ];
    await dropFiles(barIcon(page, 'Pairs'), bad);
    const box = errorBox(page);
    for (const { name } of bad) await expect(box).toContainText(`"${name}"`);
    await expect(box).toBeInViewport({ ratio: 1 });
    await expect(box.locator('[data-default]')).toBeInViewport({ ratio: 1 });
    const [words, frame] = await Promise.all([box.locator('p').boundingBox(), box.boundingBox()]);
    expect(words.y).toBeGreaterThan(frame.y);
    await inspect(page);
  });
});
