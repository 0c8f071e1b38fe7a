import { button, dragBy, expect, menuItem, openGame } from './desktop';

export const titleOf = (window) => button(window, 'Move window');

export const frontOf = (page) =>
  page.getByRole('dialog').evaluateAll((windows) => {
    const depth = (window) => Number(getComputedStyle(window).zIndex);
    return windows.sort((a, b) => depth(b) - depth(a))[0].ariaLabel;
  });

export const scrollOf = (window) =>
  window.getByRole('scrollbar', { name: 'Vertical' }).evaluate((bar) => {
    const area = document.getElementById(bar.getAttribute('aria-controls'));
    return { x: area.scrollLeft, y: area.scrollTop };
  });

/** A window with far more in it than it shows. */
export async function shrink(page) {
  const mines = await openGame(page, 'Minesweeper');
  await button(mines, 'Menu').click();
  await menuItem(page, /^Expert/).click();
  await expect(mines.getByRole('gridcell')).toHaveCount(480);
  const { width, height } = await mines.boundingBox();
  await dragBy(button(mines, 'Adjust size'), 260 - width, 220 - height);
  await expect.poll(() => mines.boundingBox()).toMatchObject({ width: 260, height: 220 });
  return mines;
}
