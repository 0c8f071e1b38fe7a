import { layoutAfter, stageAfter } from '../browser/support/minesweeper';
import { middleOfCell, press } from '../support/real-browser/controls';
import {
  chooseFromGameMenu,
  click,
  expectSquare,
  playToWin,
  squares,
} from '../support/real-browser/minesweeper';
import { expect, test } from './support/desktop';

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
  const { x, y } = await middleOfCell(tab, 'Minefield', number);
  await tab.mouse.move(x, y);
  for (const button of ['left', 'right']) await tab.mouse.down({ button });
  for (const button of ['right', 'left']) await tab.mouse.up({ button });
  for (const index of toOpen(number)) await expectSquare(tab, index, /^(blank|\d)/);

  await playToWin(tab, layout);
});

test('Annoying is won, with every annoyance at its usual rate', async ({ tab }) => {
  await chooseFromGameMenu(tab, 'Annoying');
  await tab.waitForFunction(() => /Annoying/.test(document.body.textContent));
  await tab.waitForSelector('[role=menu]', { hidden: true });
  await playToWin(tab, layoutAfter(0));
  await expect.poll(async () => String(await squares(tab))).toContain('bloody');
});

test('a stage is won, and the next is offered', async ({ tab }) => {
  await chooseFromGameMenu(tab, 'Stages');
  await press(tab, 'Start game');
  await expectSquare(tab, 80, 'covered');
  await playToWin(tab, stageAfter(0, 1));
  await press(tab, 'Next stage');
});
