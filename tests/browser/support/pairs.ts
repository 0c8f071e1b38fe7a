import { sprite, spriteFile } from '../../lib/sprites/build-sprites';
import { button, chooseFromBarMenu, expect, menuItem, windowCalled } from './desktop';
import { named, startingWith } from './language';

export const pairsWindow = (page) => windowCalled(page, 'Pairs');
export const pairsChoices = (page) => windowCalled(page, 'Pairs Choices');
export const cards = (page) =>
  page.getByRole('grid', { name: named(page, 'Cards') }).getByRole('gridcell');
export const spinner = (page, name) => pairsChoices(page).getByRole('spinbutton', { name });

export const cardNames = (page) =>
  cards(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export const players = (page) => pairsWindow(page).locator('[role=group][aria-current]');

export const scores = async (page) =>
  (await players(page).allInnerTexts()).map((text) => parseInt(text));

/** The seat of the player whose turn it is, or -1 once the game is over. */
export const seatToPlay = (page) =>
  players(page).evaluateAll((all) => all.findIndex((player) => player.ariaCurrent === 'true'));

/** From now on, time passes only through `page.clock`. Call it before opening the page. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

/** A sprite file of plain colours, with sprites of these names. */
export const spritesNamed = (...names) =>
  spriteFile(
    names.map((name, n) => sprite({ name, image: Array(8).fill([0x11111111 * (15 - n)]) })),
  );

export async function openPairsChoices(page) {
  await chooseFromBarMenu(page, 'Pairs', 'Choices...');
  await expect(pairsChoices(page)).toBeVisible();
  return pairsChoices(page);
}

export async function bumpTo(page, name, wanted) {
  await spinner(page, name).press('Home');
  while (Number(await spinner(page, name).innerText()) < wanted) {
    const before = await spinner(page, name).innerText();
    await button(pairsChoices(page), `Increase ${name}`).click();
    await expect(spinner(page, name)).not.toHaveText(before);
  }
  await expect(spinner(page, name)).toHaveText(String(wanted));
}

export const choiceField = (page, name) => pairsChoices(page).getByRole('textbox', { name });
export const choiceOption = (page, name) => pairsChoices(page).getByRole('checkbox', { name });
export const choiceRadio = (page, name) =>
  pairsChoices(page).getByRole('radio', { name: new RegExp(name, 'i') });

/**
 * Fills in the Choices window, and presses one of its buttons. `against` and `opponent` are as
 * stored; `names` and `editable` go by seat.
 */
export async function choosePairs(
  page,
  {
    against,
    opponent,
    names,
    editable,
    forgetfulness,
    cardSet,
    size,
    different,
    showFor,
    useSounds,
  },
  finish = 'Apply',
) {
  const choices = await openPairsChoices(page);
  if (against) await choiceRadio(page, against).check();
  if (opponent) await choiceRadio(page, opponent).check();
  for (const [seat, player] of ['First', 'Second'].entries()) {
    if (names?.[seat]) await choiceField(page, `${player} player's name`).fill(names[seat]);
    if (editable?.[seat] !== undefined) {
      await choiceOption(page, `${player} name Editable`).setChecked(editable[seat]);
    }
  }
  if (showFor) await choiceField(page, 'Show cards for').fill(String(showFor));
  if (useSounds !== undefined) await choiceOption(page, 'Use sounds').setChecked(useSounds);
  if (forgetfulness !== undefined) {
    await choices.getByRole('textbox', { name: 'Forgetfulness' }).fill(String(forgetfulness));
  }
  if (cardSet) {
    await button(choices, 'Card set').click();
    await menuItem(page, cardSet).click();
  }
  if (size) {
    await bumpTo(page, 'Rows', 4);
    await bumpTo(page, 'Columns', size[0]);
    await bumpTo(page, 'Rows', size[1]);
  }
  if (different) await bumpTo(page, 'Different cards', different);
  await button(choices, finish).click();
  await expect(choices).toBeHidden();
}

export async function chooseNewGame(page) {
  await button(pairsWindow(page), 'Menu').click();
  await menuItem(page, 'New game').click();
}

/**
 * Plays the people's seats to the end, from what the page shows, with a perfect memory. It needs a
 * stopped clock. Gives the name of each card's picture.
 */
export async function playPairsToEnd(
  page,
  turn = (card) => cards(page).nth(card).click(),
  people = 1,
) {
  const seen = new Map();
  const [faceDown, removed] = ['face down', 'removed'].map((name) => startingWith(page, name));
  for (let seat; (seat = await seatToPlay(page)) >= 0;) {
    const names = await cardNames(page);
    const down = [...names.keys()].filter((card) => faceDown.test(names[card]));
    const up = [...names.keys()].filter(
      (card) => !down.includes(card) && !removed.test(names[card]),
    );
    for (const card of up) seen.set(card, names[card]);
    if (seat >= people || up.length === 2) {
      await page.clock.runFor(500);
      continue;
    }
    const matchFor = (card) =>
      down.find((other) => other !== card && seen.has(other) && seen.get(other) === seen.get(card));
    const known = up.length ? matchFor(up[0]) : down.find((card) => matchFor(card) !== undefined);
    const card = known ?? down.find((card) => !seen.has(card));
    await turn(card);
    await expect(cards(page).nth(card)).not.toHaveAccessibleName(faceDown);
  }
  return seen;
}

/** Removes every stored record, as clearing the browser's data would. */
export async function emptyStorage(page) {
  await page.evaluate(() => {
    const opening = indexedDB.open('diversions');
    return new Promise((cleared) => {
      opening.onsuccess = () => {
        const records = opening.result.transaction('records', 'readwrite').objectStore('records');
        records.clear().onsuccess = () => cleared();
      };
    });
  });
}
