/** In the page. Timers run twenty times as fast, to get through the pauses of Pairs. */
export function hurryTimers() {
  const wait = setTimeout;
  globalThis.setTimeout = (action, delay = 0, ...rest) => wait(action, delay / 20, ...rest);
}

/** In the page, for speed. Each round opens a window, plays its game to the end and closes it. */
export async function playGames(count) {
  const until = async (find) => {
    const giveUp = performance.now() + 30_000;
    let found;
    while (!(found = find())) {
      if (performance.now() > giveUp) throw new Error(`Waited in vain for ${find}`);
      await new Promise(requestAnimationFrame);
    }
    return found;
  };
  const press = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const at = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    const pointer = { ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true };
    element.dispatchEvent(new PointerEvent('pointerdown', { ...pointer, buttons: 1 }));
    element.dispatchEvent(new PointerEvent('pointerup', pointer));
    element.dispatchEvent(new MouseEvent('click', at));
  };
  const inside = (name, part) =>
    document.querySelector(`[role=dialog][aria-label=${name}] ${part}`);
  const named = (selector, text) =>
    [...document.querySelectorAll(selector)].find((found) =>
      found.textContent.trim().startsWith(text),
    );

  const games = {
    async Minesweeper() {
      const face = () => inside('Minesweeper', '[aria-label^="New game"]');
      const covered = () => inside('Minesweeper', '[role=gridcell][aria-label^=covered]');
      const isOver = () => /won|lost/.test(face().ariaLabel);
      press(face());
      // The new game comes once this script has yielded, as it would between real clicks.
      await new Promise(requestAnimationFrame);
      await until(() => !isOver() && covered());
      while (!isOver()) {
        const square = covered();
        press(square);
        await until(() => isOver() || !square.ariaLabel.startsWith('covered'));
      }
    },
    async Pairs() {
      const seen = new Map();
      const cards = () => [...inside('Pairs', '[role=grid]').querySelectorAll('[role=gridcell]')];
      const isDown = (card) => card.ariaLabel.startsWith('face down');
      const isOver = () => named('[role=dialog] button', 'Play again');
      await until(() => !isOver());
      // It picks in every frame, with a perfect memory. A pick out of turn does nothing.
      await until(() => {
        if (isOver()) return true;
        const down = cards().filter(isDown);
        const up = cards().filter((card) => !isDown(card) && card.ariaLabel !== 'removed');
        for (const card of up) seen.set(card, card.ariaLabel);
        const matchFor = (card) =>
          seen.has(card) &&
          down.find((other) => other !== card && seen.get(other) === seen.get(card));
        const known = up.length > 0 ? matchFor(up[0]) : down.find(matchFor);
        (known || down.find((card) => !seen.has(card)))?.click();
      });
    },
  };
  for (let played = 0; played < count; played++) {
    const name = Object.keys(games)[played % 2];
    document.querySelector(`[role=toolbar] button[aria-label=${name}]`).click();
    await until(() => inside(name, '[role=gridcell]'));
    await games[name]();
    inside(name, '[aria-label="Close window"]').click();
    await until(() => !inside(name, '*'));
  }
  await until(() => !document.querySelector('[data-flash]'));
}
