import { cellNames, clickCell, painted } from './controls';

export const cards = (tab) => cellNames(tab, 'Cards');

const look = (tab) =>
  tab.evaluate(() => ({
    names: [...document.querySelectorAll('[role=gridcell]')].map((card) => card.ariaLabel),
    seat: [...document.querySelectorAll('[role=group][aria-current]')].findIndex(
      (player) => player.ariaCurrent === 'true',
    ),
  }));

/** Plays the first seat with a perfect memory. */
export async function playToEnd(tab) {
  const seen = new Map();
  for (;;) {
    await painted(tab);
    const { names, seat } = await look(tab);
    if (seat < 0) return seen;
    const down = [...names.keys()].filter((card) => names[card] === 'face down');
    const up = [...names.keys()].filter((card) => !/^(face down|removed)/.test(names[card]));
    for (const card of up) seen.set(card, names[card]);
    if (seat !== 0 || up.length === 2 || down.length === 0) continue;
    const matchFor = (card) =>
      down.find((other) => other !== card && seen.has(other) && seen.get(other) === seen.get(card));
    const known = up.length ? matchFor(up[0]) : down.find((card) => matchFor(card) !== undefined);
    await clickCell(tab, 'Cards', known ?? down.find((card) => !seen.has(card)));
  }
}
