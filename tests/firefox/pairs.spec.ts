import { sampleZip } from '../browser/support/sample-set';
import { cellNames, clickCell, expect, painted, press, test, textOf } from './support/desktop';

const cards = (tab) => cellNames(tab, 'Cards');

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

const look = (tab) =>
  tab.evaluate(() => ({
    names: [...document.querySelectorAll('[role=gridcell]')].map((card) => card.ariaLabel),
    seat: [...document.querySelectorAll('[role=group][aria-current]')].findIndex(
      (player) => player.ariaCurrent === 'true',
    ),
  }));

/** Plays the first seat with a perfect memory. */
async function playToEnd(tab) {
  const seen = new Map();
  for (;;) {
    await painted(tab);
    const { names, seat } = await look(tab);
    if (seat < 0) return seen;
    const down = [...names.keys()].filter((card) => names[card] === 'face down');
    const up = [...names.keys()].filter((card) => !/^(face down|removed)/.test(names[card]));
    for (const card of up) seen.set(card, names[card]);
    if (seat !== 0 || up.length === 2 || down.length === 0) continue;
    const matchFor = (card) =>
      down.find((other) => other !== card && seen.has(other) && seen.get(other) === seen.get(card));
    const known = up.length ? matchFor(up[0]) : down.find((card) => matchFor(card) !== undefined);
    await clickCell(tab, 'Cards', known ?? down.find((card) => !seen.has(card)));
  }
}

test('a zip of pictures with a sound is imported, and Pairs is played to its end', async ({
  tab,
}) => {
  const photo = await tab.screenshot({ type: 'png' });
  await dropOnPairs(tab, 'Fruit.zip', sampleZip({ 'Fruit/desk.png': photo }));
  await expect.poll(() => textOf(tab)).toContain('"Fruit" has been added, with 4 pictures.');
  await press(tab, 'Play with it');
  await expect.poll(() => cards(tab)).toContain('face down');

  const seen = await playToEnd(tab);
  expect(new Set([...seen.values()].map((name) => name.toLowerCase()))).toEqual(
    new Set(['apple', 'desk', 'lemon', 'pear']),
  );
  expect(await textOf(tab)).toContain('Game over');
});
