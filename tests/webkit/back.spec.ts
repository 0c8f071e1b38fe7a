import { layoutAfter } from '../browser/support/minesweeper';
import { dumpDatabase } from '../browser/support/storage';
import {
  cellNames,
  clickAt,
  expectCell,
  middleOfCell,
  painted,
  press,
  textOf,
} from '../support/real-browser/controls';
import { expect, leave, test } from './support/desktop';

const { mines } = layoutAfter(0);

/** `before` is played before leaving, `elsewhere` in another window, and `after` on coming Back. */
const games = {
  Minesweeper: {
    grid: 'Minefield',
    unplayed: 'covered',
    before: [0],
    elsewhere: 1,
    after: mines[0],
  },
  Pairs: { grid: 'Cards', unplayed: 'face down', before: [], elsewhere: 0, after: 1 },
};

for (const [name, { grid, unplayed, before, elsewhere, after }] of Object.entries(games)) {
  const storedMoves = async (tab) =>
    (await dumpDatabase(tab))
      .filter(({ kind }) => kind === `${name.toLowerCase()}-game-moves`)
      .sort((a, b) => a.id.split('/')[1] - b.id.split('/')[1])
      .flatMap(({ data }) => data);

  /** Makes a move, and waits until it is stored. */
  async function play(tab, index) {
    const timesPlayed = async () =>
      (await storedMoves(tab)).filter((move) =>
        JSON.stringify(move).match(`"(square|card)":${index}\\b`),
      ).length;
    await expectCell(tab, grid, index, unplayed);
    // The board is covered while its game is being read.
    const middle = await middleOfCell(tab, grid, index);
    const isOnShow = ({ x, y }) => document.elementFromPoint(x, y).closest('[role=grid]') !== null;
    await expect.poll(() => tab.evaluate(isOnShow, middle)).toBe(true);
    await clickAt(tab, middle);
    await expect.poll(timesPlayed).toBe(1);
  }

  async function start(tab) {
    await press(tab, name, '[role=toolbar]');
    await expectCell(tab, grid, 0, unplayed);
    for (const index of before) await play(tab, index);
  }

  test(`${name} plays on after Back, with no word of storage`, async ({ tab }) => {
    await start(tab);
    const comeBack = await leave(tab);
    await comeBack();
    await play(tab, elsewhere);
    await painted(tab);
    expect(await textOf(tab)).not.toContain('Message from');
  });

  test(`${name} played on in another window stands after Back`, async ({ tab, openTab }) => {
    await start(tab);
    const comeBack = await leave(tab);
    const other = await openTab();
    await press(other, name, '[role=toolbar]');
    await play(other, elsewhere);
    const [newer, newerMoves] = [await cellNames(other, grid), await storedMoves(other)];

    await comeBack();
    await expect.poll(() => cellNames(tab, grid)).toEqual(newer);
    await play(tab, after);
    expect((await storedMoves(tab)).slice(0, newerMoves.length)).toEqual(newerMoves);
    expect(await textOf(tab)).not.toContain('Message from');
  });
}
