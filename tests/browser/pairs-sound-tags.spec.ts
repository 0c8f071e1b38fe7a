import { note, taggedSounds } from '../lib/sounds/tagged-sounds';
import { noRealFiles, realBytes } from '../support/real-files';
import { unzipped } from '../support/zips';
import { answer, chooseForSet, openCardSets, saveFromBox } from './support/card-sets';
import { barIcon, chooseFromBarMenu, dropFiles, expect, openDesktop } from './support/desktop';
import { test } from './support/desktop';

/** Drops a set with a card for each sound, and gives the files of its export. */
async function addAndExport(page, sounds) {
  await openDesktop(page);
  await openCardSets(page);
  const files = sounds.map((bytes, n) => ({ name: `sound${n}`, bytes }));
  const pairs = files.map(({ name }) => ({ first: { name, text: name, sound: name } }));
  const manifest = { version: 1, name: 'Ours', cardSize: { width: 96, height: 96 }, pairs };
  await dropFiles(barIcon(page, 'Pairs'), [
    { name: 'card-set.json', bytes: Buffer.from(JSON.stringify(manifest)) },
    ...files,
  ]);
  await answer(page, `"Ours" has been added, with ${sounds.length}`);
  await chooseForSet(page, 'Ours', 'Export');
  return unzipped((await saveFromBox(page)).bytes);
}

const textOf = (files) => Buffer.concat(Object.values(files)).toString('latin1');

test('every kind of sound loses its tags, and still plays', async ({ page }) => {
  // The pages of this one have no checksums, so the browser would refuse it as it came.
  const sounds = (await taggedSounds()).filter(([name]) => name !== 'FLAC in Ogg');
  const files = await addAndExport(
    page,
    sounds.map(([, bytes]) => bytes),
  );
  expect(textOf(files).includes(note)).toBe(false);
  const exported = Object.entries(files).filter(([path]) => path.startsWith('Sounds/'));
  expect(exported.filter(([path]) => path.endsWith('.wav'))).toHaveLength(1);
  expect(exported.length).toBeGreaterThanOrEqual(8);
  for (const [path, bytes] of exported) {
    const seconds = await page.evaluate(
      async (given) => {
        const context = new OfflineAudioContext(1, 1, 48_000);
        return (await context.decodeAudioData(Uint8Array.from(given).buffer)).duration;
      },
      [...bytes],
    );
    expect(seconds, path).toBeCloseTo(1, 1);
  }
});

test('the place and author of a recording reach no export and no backup', async ({ page }) => {
  test.skip(noRealFiles);
  const located = realBytes('awkward', 'located.m4a');
  const exported = await addAndExport(page, [located, located]);
  await chooseFromBarMenu(page, 'Desktop', 'Save backup...');
  const backup = await unzipped((await saveFromBox(page)).bytes);
  for (const files of [exported, backup]) {
    expect(textOf(files).includes('ftypisom')).toBe(true);
    expect(textOf(files).match(/street address|The author|\+51\.5007/g)).toBeNull();
  }
});
