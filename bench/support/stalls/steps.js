export const button = (within, name) => within.getByRole('button', { name, exact: true });

/** By CSS, as looking for a role goes through the whole page, on the thread that is being timed. */
export const windows = (page) => page.locator('[role=dialog]');

export async function choose(page, ...items) {
  for (const item of items)
    await page.locator('[role^=menuitem]').getByText(item, { exact: true }).last().click();
}

export const openBarMenu = (page, name) =>
  button(page.getByRole('toolbar'), name).click({ button: 'middle' });

/** Finds the control beforehand, for the same reason, and gives the click. */
export async function clickOn(control) {
  const element = await control.elementHandle();
  return () => element.click();
}

/** The step of opening a window with `open`. Afterwards it is closed, unless it is `kept`. */
export async function* opening(page, what, open, { kept } = {}) {
  const window = windows(page).nth(await windows(page).count());
  yield [what, () => open().then(() => window.waitFor())];
  if (kept) return;
  const close = window.locator('[aria-label="Close window"]');
  await close.or(button(window, 'Cancel')).first().click();
}

export const scenesFor = (name, sizes, scene) =>
  Object.fromEntries(sizes.map((size) => [`${name}-${size}`, (page) => scene(page, size)]));
