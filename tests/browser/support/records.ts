// What the windows of records show, and the backups that carry them.
import { numberOf } from '../../../src/games/minesweeper/rules/daily/calendar';
import { boardOn } from '../../../src/games/minesweeper/rules/daily/frozen-board';
import { answer, saveFromBox } from './card-sets';
import { button, byRole, chooseFromBarMenu, dropFiles, errorBox } from './desktop';
import { expect, windowCalled } from './desktop';
import { chooseFromGameMenu } from './minesweeper';

export function dailyBoard(day) {
  const { width, height, mines, first } = boardOn(numberOf(day));
  const safe = [...Array(width * height).keys()].filter((square) => !mines.includes(square));
  return { first, mines, safe };
}

/** The figures in the row with this heading. */
export const cellsOf = (within, heading) =>
  within
    .getByRole('row')
    .filter({ has: byRole(within.page(), 'rowheader', heading) })
    .getByRole('cell');

/** Opens one of Minesweeper's windows of records, checks it, and closes it. */
async function inRecords(page, item, title, check) {
  await chooseFromGameMenu(page, item);
  await check(windowCalled(page, title));
  await button(windowCalled(page, title), 'Close window').click();
}

export const inStatistics = (page, check) =>
  inRecords(page, 'Statistics...', 'Minesweeper Statistics', check);
export const inBestTimes = (page, check) => inRecords(page, 'Best times...', 'Best times', check);
export const inGames = (page, check) => inRecords(page, 'Games...', 'Games', check);

export async function openPairsStatistics(page) {
  await chooseFromBarMenu(page, 'Pairs', 'Statistics...');
  return windowCalled(page, 'Game Statistics');
}

export async function saveBackup(page) {
  await chooseFromBarMenu(page, 'Desktop', 'Save backup...');
  return saveFromBox(page);
}

export const dropBackup = (page, backup) => dropFiles(page.getByRole('main'), [backup]);

export async function restore(page, backup) {
  await dropBackup(page, backup);
  await answer(page, 'Restoring', 'Restore');
  await answer(page, 'has been restored');
}

/** For a backup that may have nothing to add but its choices, or not even those. */
export async function restoreIfNew(page, backup) {
  await dropBackup(page, backup);
  await expect(errorBox(page)).toContainText(/Restoring|here already/);
  if (await button(errorBox(page), 'Restore').isVisible())
    await answer(page, 'Restoring', 'Restore');
  await answer(page, /has been restored|here already/);
}

export async function expectNothingToRestore(page, backup) {
  await dropBackup(page, backup);
  await answer(page, 'Everything in this backup is here already');
}
