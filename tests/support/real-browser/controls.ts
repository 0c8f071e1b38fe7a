/** Firefox and WebKit have no Playwright locators. These need only `evaluate` and `mouse`. */
import { expect } from '@playwright/test';

export async function clickAt(tab, { x, y }, button = 'left') {
  await tab.mouse.move(x, y);
  await tab.mouse.down({ button });
  await tab.mouse.up({ button });
}

/** The middle of the button or menu item of that name, once nothing covers it and it is still. */
export async function middleOf(tab, name, within = 'body') {
  let middle;
  const find = async (name, within) => {
    const control = [...document.querySelectorAll(`${within} button`)].find(
      (button) =>
        (
          button.ariaLabel ??
          button.querySelector('.label')?.innerText ??
          button.innerText
        ).trim() === name &&
        button.checkVisibility() &&
        !button.closest('[inert]'),
    );
    if (!control) return null;
    const before = JSON.stringify(control.getBoundingClientRect());
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isReady =
      JSON.stringify(box) === before && control.contains(document.elementFromPoint(x, y));
    return isReady ? { x, y } : null;
  };
  await expect
    .poll(async () => (middle = await tab.evaluate(find, name, within)), {
      message: `"${name}" can be clicked`,
      intervals: [20],
    })
    .not.toBeNull();
  return middle;
}

export const press = async (tab, name, within) => clickAt(tab, await middleOf(tab, name, within));

export const textOf = (tab) => tab.evaluate(() => document.body.innerText);
export const expectText = (tab, text) => expect.poll(() => textOf(tab)).toContain(text);

const cellsOf = (grid) => `[role=grid][aria-label=${grid}] [role=gridcell]`;

export const cellNames = (tab, grid) =>
  tab.evaluate(
    (cells) => [...document.querySelectorAll(cells)].map((cell) => cell.ariaLabel),
    cellsOf(grid),
  );

export const expectCell = (tab, grid, index, name) =>
  expect.poll(async () => (await cellNames(tab, grid))[index] ?? '').toMatch(name);

export async function middleOfCell(tab, grid, index) {
  const { x, y, width, height } = await tab.evaluate(
    (cells, index) => document.querySelectorAll(cells)[index].getBoundingClientRect().toJSON(),
    cellsOf(grid),
    index,
  );
  return { x: x + width / 2, y: y + height / 2 };
}

export const clickCell = async (tab, grid, index, button) =>
  clickAt(tab, await middleOfCell(tab, grid, index), button);

/** Waits until the page has drawn what it has just been told. */
export const painted = (tab) =>
  tab.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done()))),
  );
