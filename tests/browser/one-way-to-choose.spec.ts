import { answer } from './support/card-sets';
import { barIcon, button, byRole, dropFiles, expect, openDesktop } from './support/desktop';
import { test, windowCalled } from './support/desktop';
import { useOnSet } from './support/lessons';
import { bumpTo, cards, choiceField, choiceOption, choiceRadio } from './support/pairs';
import { choosePairs, openPairsChoices, pairsChoices, pairsWindow } from './support/pairs';
import { spinner } from './support/pairs';
import { sampleZip } from './support/sample-set';

const tile = (page, name) => byRole(pairsWindow(page), 'radio', name);

async function openNewGamePage(page) {
  await button(page, 'Play Pairs').click();
  await expect(button(pairsWindow(page), 'Play')).toBeVisible();
}

/** Fruit has three pictures, one of them with a sound. */
async function addFruit(page, reply) {
  await dropFiles(barIcon(page, 'Pairs'), [{ name: 'Fruit.zip', bytes: await sampleZip() }]);
  await answer(page, '"Fruit" has been added', reply);
}

const waysToPlay = {
  '"Play with it"': (page) => addFruit(page, 'Play with it'),
  async 'Play in Card sets'(page) {
    await addFruit(page, 'Continue');
    await useOnSet(page, 'Fruit', 'Play');
  },
};

test.beforeEach(({ page }) => openDesktop(page));

test('a friend keeps their name to themselves when Choices changes Play against', async ({
  page,
}) => {
  await openNewGamePage(page);
  await tile(page, 'Friends').click();
  await button(page, 'Player 2: face and name').click();
  const box = windowCalled(page, 'Face and name');
  await box.getByRole('textbox', { name: 'Name' }).fill('Bo');
  await button(box, 'OK').click();

  const secondName = choiceField(page, "Second player's name");
  await choosePairs(page, { against: 'computer' }, 'Save');
  await openPairsChoices(page);
  await expect(secondName).toHaveValue('Forgetful');
  await choiceRadio(page, 'Person').check();
  await expect(secondName).toHaveValue('Bo');
});

for (const [way, playFruit] of Object.entries(waysToPlay)) {
  test(`${way} saves the set and the size`, async ({ page }) => {
    await playFruit(page);
    await expect(cards(page)).toHaveCount(6);
    await page.reload();
    await expect(cards(page)).toHaveCount(6);
    await expect(await openPairsChoices(page)).toContainText('Fruit');
    await expect(spinner(page, 'Columns')).toHaveText('3');
    await expect(spinner(page, 'Rows')).toHaveText('2');
  });

  test(`${way} leaves off sounds that were saved off`, async ({ page }) => {
    await choosePairs(page, { useSounds: false }, 'Save');
    await playFruit(page);
    await expect(cards(page)).toHaveCount(6);
    await openPairsChoices(page);
    await expect(choiceOption(page, 'Use sounds')).not.toBeChecked();
  });

  test(`${way} leaves a saved Different cards`, async ({ page }) => {
    await choosePairs(page, { different: 2 }, 'Save');
    await playFruit(page);
    await expect(cards(page)).toHaveCount(6);
    await openPairsChoices(page);
    await expect(spinner(page, 'Different cards')).toHaveText('2');
  });
}

test('ticking a set leaves a saved Different cards', async ({ page }) => {
  await choosePairs(page, { different: 5 }, 'Save');
  await openNewGamePage(page);
  await tile(page, 'Shapes').click();
  await expect(await openPairsChoices(page)).toContainText('Shapes');
  await expect(spinner(page, 'Different cards')).toHaveText('5');
});

test('the New game page draws the 8×3 that is saved, and deals it', async ({ page }) => {
  await openPairsChoices(page);
  await bumpTo(page, 'Columns', 8);
  await bumpTo(page, 'Rows', 3);
  await button(pairsChoices(page), 'Save').click();
  await openNewGamePage(page);

  const shapeOf = (drawn) => {
    const boxes = drawn.map((card) => card.getBoundingClientRect());
    return ['x', 'y'].map((axis) => new Set(boxes.map((box) => Math.round(box[axis]))).size);
  };
  const ticked = pairsWindow(page).getByRole('radio', { name: /^24 cards/, checked: true });
  await expect
    .poll(() => ticked.locator('..').locator('rect').evaluateAll(shapeOf))
    .toEqual([8, 3]);
  await button(pairsWindow(page), 'Play').click();
  await expect(cards(page)).toHaveCount(24);
  await openPairsChoices(page);
  await expect(spinner(page, 'Columns')).toHaveText('8');
});
