/** Plays Minesweeper on a page whose chance and clock are fixed, so every run gives the same games. */
export async function openPlayer(browser, address, viewport) {
  const page = await browser.newPage({
    viewport,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await page.addInitScript(() => {
    const original = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) =>
      array instanceof Int32Array
        ? Object.assign(array, [1987, -20251, 37000001, -424242])
        : original(array);
  });
  await page.clock.install({ time: 0 });
  await page.goto(address);

  const button = (name) => page.getByRole('button', { name, exact: true });
  const squares = page.locator('[role=gridcell]');
  const names = () => squares.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  async function choose(...labels) {
    await page.getByRole('dialog').getByRole('button', { name: 'Menu', exact: true }).click();
    for (const label of labels)
      await page.getByRole('menu').getByText(label, { exact: true }).click();
    await page.getByRole('menu').first().waitFor({ state: 'hidden' });
  }

  async function open(indices) {
    await squares.first().waitFor();
    await squares.evaluateAll(
      (cells, indices) => indices.forEach((n) => cells[n].click()),
      indices,
    );
    await page.clock.runFor(100);
  }

  async function newGame() {
    await page.locator('button[aria-label^="New game"]').click();
    await squares
      .and(page.getByLabel(/^(blank|\d)/))
      .first()
      .waitFor({ state: 'detached' });
  }

  async function where(pattern) {
    return (await names()).flatMap((name, index) => (pattern.test(name) ? [index] : []));
  }

  /** Loses a game to see the mines. The next one that starts at the same square has the same. */
  async function findSafeSquares(first) {
    await open([first]);
    await open(await where(/^covered/));
    const safe = await where(/^(?!mine|flag)/);
    await newGame();
    return safe;
  }

  /** The part of the page from one square to another. */
  async function areaOf(from, to) {
    const [{ x, y }, last] = await Promise.all([from, to].map((n) => squares.nth(n).boundingBox()));
    return { x, y, width: last.x + last.width - x, height: last.y + last.height - y };
  }

  /** Drags a window's tool by so many pixels. */
  async function drag(tool, across, down) {
    const { x, y } = await button(tool).boundingBox();
    await page.mouse.move(x + 9, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + 9 + across, y + 9 + down);
    await page.mouse.up();
  }

  return { page, button, squares, choose, open, newGame, where, findSafeSquares, areaOf, drag };
}
