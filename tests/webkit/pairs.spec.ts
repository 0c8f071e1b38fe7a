import { writeFileSync } from 'node:fs';
import { photo } from '../browser/support/card-sets';
import { clickCell, expectCell, expectText, press } from '../support/real-browser/controls';
import { cards, playToEnd } from '../support/real-browser/pairs';
import { expect, reload, test } from './support/desktop';

/** The driver cancels a picker, so it is kept from opening, and its input is given the files. */
async function pickWith(tab, open, paths) {
  await tab.evaluate(() =>
    addEventListener('click', (click) => {
      if (click.target.type !== 'file') return;
      click.preventDefault();
      window.pickerHadGesture = navigator.userActivation.isActive;
    }),
  );
  await open();
  await expect.poll(() => tab.evaluate(() => window.pickerHadGesture)).toBe(true);
  await tab.chooseFiles('input[type=file]', paths);
}

test('photos are added, outlast a reload mid-game, and are played to the end', async ({ tab }) => {
  const paths = ['Gran', 'Dog'].map((name) => test.info().outputPath(`${name}.jpg`));
  for (const [n, path] of paths.entries()) writeFileSync(path, await photo(tab, n));
  await press(tab, 'Menu', '[role=toolbar] [role=group][aria-label=Pairs]');
  await pickWith(tab, () => press(tab, 'Add card set...'), paths);
  await press(tab, 'Add', '[role=alertdialog]');
  await expectText(tab, 'has been added, with 2 pairs');
  await press(tab, 'Play with it');
  await expectCell(tab, 'Cards', 0, 'face down');
  await clickCell(tab, 'Cards', 0);
  await expectCell(tab, 'Cards', 0, /Gran|Dog/);

  const before = await cards(tab);
  await reload(tab);
  await expect.poll(() => cards(tab)).toEqual(before);
  const sizeOfPhoto = () => {
    const { naturalWidth, naturalHeight } = document.querySelector('[role=gridcell] img');
    return [naturalWidth, naturalHeight];
  };
  await expect.poll(() => tab.evaluate(sizeOfPhoto), 'upright').toEqual([480, 640]);
  expect(new Set((await playToEnd(tab)).values())).toEqual(new Set(['Gran', 'Dog']));
  await expectText(tab, 'Play again');
});
