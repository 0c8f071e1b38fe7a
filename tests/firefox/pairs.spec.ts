import { sampleZip } from '../browser/support/sample-set';
import { press, textOf } from '../support/real-browser/controls';
import { cards, playToEnd } from '../support/real-browser/pairs';
import { expect, test } from './support/desktop';

const dropOnPairs = (tab, name, bytes) =>
  tab.$eval(
    '[role=toolbar] button[aria-label=Pairs]',
    (icon, name, base64) => {
      const dataTransfer = new DataTransfer();
      const content = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      dataTransfer.items.add(new File([content], name));
      icon.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    Buffer.from(bytes).toString('base64'),
  );

test('a zip of pictures with a sound is imported, and Pairs is played to its end', async ({
  tab,
}) => {
  const photo = await tab.screenshot({ type: 'png' });
  await dropOnPairs(tab, 'Fruit.zip', await sampleZip({ 'Fruit/desk.png': photo }));
  await expect.poll(() => textOf(tab)).toContain('"Fruit" has been added, with 4 pairs.');
  await press(tab, 'Play with it');
  await expect.poll(() => cards(tab)).toContain('face down');

  const seen = await playToEnd(tab);
  expect(new Set([...seen.values()].map((name) => name.toLowerCase()))).toEqual(
    new Set(['apple', 'desk', 'lemon', 'pear']),
  );
  expect(await textOf(tab)).toContain('Play again');
});
