import { openGame } from './minesweeper.js';

export const pairsWindow = (page) => page.getByRole('dialog', { name: 'Pairs', exact: true });

/** Presses the same keys on the number of columns and of rows. */
export async function choosePairsBoard(page, keys) {
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: 'Pairs', exact: true })
    .click({ button: 'middle' });
  await page.getByRole('menuitem', { name: 'Choices...' }).click();
  const choices = page.getByRole('dialog', { name: 'Pairs Choices' });
  for (const name of ['Columns', 'Rows']) {
    for (const key of keys) await choices.getByRole('spinbutton', { name }).press(key);
  }
  await choices.getByRole('button', { name: 'Apply' }).click();
}

export async function playLargestPairs(page) {
  await choosePairsBoard(page, ['End']);
  await openGame(page, 'Pairs');
  await pairsWindow(page).getByRole('gridcell').nth(399).waitFor();
}
