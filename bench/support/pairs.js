import { openGame } from './minesweeper.js';

export const pairsWindow = (page) => page.getByRole('dialog', { name: 'Pairs', exact: true });

export async function playLargestPairs(page) {
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: 'Pairs', exact: true })
    .click({ button: 'middle' });
  await page.getByRole('menuitem', { name: 'Choices...' }).click();
  const choices = page.getByRole('dialog', { name: 'Pairs Choices' });
  for (const name of ['Columns', 'Rows']) {
    await choices.getByRole('spinbutton', { name }).press('End');
  }
  await choices.getByRole('button', { name: 'Apply' }).click();
  await openGame(page, 'Pairs');
  await pairsWindow(page).getByRole('gridcell').nth(399).waitFor();
}
