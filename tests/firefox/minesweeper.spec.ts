import { layoutAfter, stageAfter } from '../browser/support/minesweeper';
import { cellNames, clickCell, expect, painted, pointAtCell, press, test } from './support/desktop';

const squares = (tab) => cellNames(tab, 'Minefield');
const click = (tab, index, button) => clickCell(tab, 'Minefield', index, button);
const expectSquare = (tab, index, name) =>
  expect.poll(async () => (await squares(tab))[index]).toMatch(name);
const hasWon = async (tab) => (await tab.$('[aria-label="New game (you won)"]')) !== null;

async function chooseKind(tab, kind) {
  await press(tab, 'Game');
  await press(tab, kind, '[role=menu]');
}

/** Squares may hide again, the window may jump and a pop-up may come, so it looks each time. */
async function playToWin(tab, { first, safe }) {
  for (let move = 0; move < 400 && !(await hasWon(tab)); move++) {
    const names = await squares(tab);
    const next = [first, ...safe].find((index) => names[index] === 'covered');
    const popUp = await tab.$('[role=alertdialog]');
    if (popUp) await answerPopUp(tab);
    else if (next !== undefined) await click(tab, next);
    await painted(tab);
  }
  expect(await hasWon(tab)).toBe(true);
}

async function answerPopUp(tab) {
  const text = await tab.$eval('[role=alertdialog]', (box) => box.innerText);
  await press(tab, text.includes('Are you sure?') ? 'Yes' : 'OK', '[role=alertdialog]');
}

function neighbours(index, { width, height }) {
  const near = (a, b) => Math.abs(Math.floor(a) - Math.floor(b)) <= 1;
  return [...Array(width * height).keys()].filter(
    (other) =>
      other !== index && near(other % width, index % width) && near(other / width, index / width),
  );
}

test.beforeEach(async ({ tab }) => {
  await press(tab, 'Minesweeper', '[role=toolbar]');
  await expectSquare(tab, 0, 'covered');
});

test('Classic is won, with a chord of both buttons', async ({ tab }) => {
  const layout = layoutAfter(0);
  const isMine = (index) => layout.mines.includes(index);
  await click(tab, 0);
  await expectSquare(tab, 0, /^(blank|\d)/);

  const names = await squares(tab);
  const toOpen = (index) =>
    neighbours(index, layout).filter((other) => !isMine(other) && names[other] === 'covered');
  const number = layout.safe.find((index) => /^\d/.test(names[index]) && toOpen(index).length > 0);
  for (const mine of neighbours(number, layout).filter(isMine)) {
    await click(tab, mine, 'right');
    await expectSquare(tab, mine, 'flag');
  }
  await pointAtCell(tab, 'Minefield', number);
  for (const button of ['left', 'right']) await tab.mouse.down({ button });
  for (const button of ['right', 'left']) await tab.mouse.up({ button });
  for (const index of toOpen(number)) await expectSquare(tab, index, /^(blank|\d)/);

  await playToWin(tab, layout);
});

test('Annoying is won, with every annoyance at its usual rate', async ({ tab }) => {
  await chooseKind(tab, 'Annoying');
  await tab.waitForFunction(() => /Annoying/.test(document.body.textContent));
  await tab.waitForSelector('[role=menu]', { hidden: true });
  await playToWin(tab, layoutAfter(0));
  await expect.poll(async () => String(await squares(tab))).toContain('bloody');
});

test('a stage is won, and the next is offered', async ({ tab }) => {
  await chooseKind(tab, 'Stages');
  await press(tab, 'Start game');
  await expectSquare(tab, 80, 'covered');
  await playToWin(tab, stageAfter(0, 1));
  await press(tab, 'Next stage');
});
