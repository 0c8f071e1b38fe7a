import { layoutAfter } from '../browser/support/minesweeper';
import { clickAt, expectText, press } from '../support/real-browser/controls';
import {
  chooseFromGameMenu,
  click,
  expectSquare,
  playToWin,
  squares,
} from '../support/real-browser/minesweeper';
import { expect, reload, test, visit } from './support/desktop';

const CONTROL = '\uE009';
const layout = layoutAfter(0);

/** Pastes into a field that is put there for the purpose. */
async function clipboardOf(tab) {
  await tab.evaluate(() => {
    const field = Object.assign(document.createElement('input'), { id: 'pasted' });
    field.style = 'position: fixed; top: 0; left: 0; z-index: 999999';
    document.body.append(field);
  });
  await clickAt(tab, { x: 10, y: 10 });
  await tab.pressKeys(CONTROL, 'v');
  const pasted = () => tab.evaluate(() => document.getElementById('pasted').value);
  await expect.poll(pasted).not.toBe('');
  return pasted();
}

test.beforeEach(async ({ tab }) => {
  await press(tab, 'Minesweeper', '[role=toolbar]');
  await expectSquare(tab, 0, 'covered');
  await click(tab, 0);
  await expectSquare(tab, 0, '1');
});

test('a game outlasts a reload, and is won', async ({ tab }) => {
  const before = await squares(tab);
  await reload(tab);
  await expect.poll(() => squares(tab)).toEqual(before);
  await playToWin(tab, layout);
});

test('the first Share this board copies a link, which opens the board', async ({ tab }) => {
  await playToWin(tab, layout);
  await chooseFromGameMenu(tab, 'Share this board');
  await expectText(tab, 'has been copied');
  await press(tab, 'OK', '[role=alertdialog]');
  await visit(tab, await clipboardOf(tab));
  await expectText(tab, 'Time to beat');
  await playToWin(tab, layout);
});

test('an unfinished board is copied, once that is accepted as help', async ({ tab }) => {
  await chooseFromGameMenu(tab, 'Share this board');
  await expectText(tab, 'counts as help');
  await tab.pressKeys('\uE007');
  await expectText(tab, 'has been copied');
  expect(await clipboardOf(tab)).toContain('#minesweeper=');
});
