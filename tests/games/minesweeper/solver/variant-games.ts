import { someOf } from '../../../../src/lib/chance';
import { stateOf } from '../../../../src/games/minesweeper/rules/apply';
import { classicRules } from '../rules/drawn-field';
import { around } from '../rules/knowing-player';

export const calm = { lies: 15, hiding: 0, popUps: 0, moving: 0 };
export const liesFor = (truth) =>
  [1, 2, 3, 4, 5, 6, 7, 8].filter((lie) => lie !== truth && Math.abs(lie - truth) <= 2);

export const setUpOf = (kind, size, rates = calm) => ({
  kind,
  level: '1',
  size,
  rules: classicRules,
  annoyances: { rates, tauntsSeen: [] },
});

export const gameOf = (setUp, moves) =>
  stateOf({ setUp, log: moves.map((move) => ({ ...move, time: 0 })) });

export const opening = (...squares) => squares.map((square) => ({ type: 'open', square }));

/** In the rows, `*` is a mine, `m`, `s` and `d` are the specials, and a digit is a lie. */
export function drawnGame(kind, rows, moves) {
  const letters = [...rows.join('')];
  const where = (pattern) => [...letters.keys()].filter((n) => pattern.test(letters[n]));
  const mines = where(/\*/);
  const kinds = { m: 'mystery', s: 'shield', d: 'defuser' };
  const size = { width: rows[0].length, height: rows.length, mineCount: mines.length };
  return gameOf(setUpOf(kind, size), [
    { type: 'lay', mines },
    kind === 'stages'
      ? { type: 'place', specials: where(/[msd]/).map((n) => [n, kinds[letters[n]]]) }
      : { type: 'lie', lies: where(/\d/).map((n) => [n, Number(letters[n])]) },
    ...moves,
  ]);
}

/** The moves that lay out a small board, with two specials or with two lies in five. */
export function smallDeal(kind, size, random) {
  const all = [...Array(size.width * size.height).keys()];
  const mines = someOf(all, size.mineCount, random);
  const count = (square) => around(size, square).filter((n) => mines.includes(n)).length;
  const beside = all.filter((square) => !mines.includes(square) && count(square) > 0);
  const extra =
    kind === 'stages'
      ? { type: 'place', specials: someOf(beside, 2, random).map((n) => [n, 'mystery']) }
      : {
          type: 'lie',
          lies: someOf(beside, Math.round(0.4 * beside.length), random).map((n) => [
            n,
            someOf(liesFor(count(n)), 1, random)[0],
          ]),
        };
  return [{ type: 'lay', mines }, extra];
}

export function* choices(items, count, from = 0) {
  if (count === 0) return yield [];
  for (let n = from; n <= items.length - count; n++)
    for (const rest of choices(items, count - 1, n + 1)) yield [items[n], ...rest];
}

/** Every layout that would show these looks, with its weight under the prior that docs/methods.md states. */
export function layoutsBehind(size, looks, specialCount) {
  const all = [...looks.keys()];
  const near = all.map((square) => around(size, square));
  const covered = all.filter((square) => looks[square] === 'covered');
  const found = all.filter((square) => looks[square] === 'mystery');
  const numbers = all.filter((square) => /^\d/.test(looks[square]));
  const untouched = covered.filter((square) => near[square].every((n) => covered.includes(n)));
  const far = new Set(untouched.length > 9 ? untouched : []);
  const anyMine = (squares) => 1 - (1 - size.mineCount / all.length) ** squares;

  function weightOf(mines, specials) {
    let weight = 1;
    for (const square of numbers) {
      const [shows, ink] = [parseInt(looks[square]), String(looks[square]).split(' ')[1]];
      const beside = near[square].filter((n) => specials.includes(n)).length;
      const truth = beside + near[square].filter((n) => mines.includes(n)).length;
      if (ink === 'lying') {
        if (truth === 0 || !liesFor(truth).includes(shows)) return 0;
        weight /= liesFor(truth).length;
      } else if (truth !== shows || beside > 0 !== (ink === 'yellow')) return 0;
    }
    for (const square of specials) {
      if (far.has(square)) weight *= anyMine(8);
      else if (!near[square].some((n) => mines.includes(n) && !far.has(n)))
        weight *= anyMine(near[square].filter((n) => far.has(n)).length);
    }
    return weight;
  }

  const layouts = [];
  for (const mines of choices(covered, size.mineCount)) {
    const rest = covered.filter((square) => !mines.includes(square));
    for (const hidden of choices(rest, specialCount - found.length)) {
      const specials = [...found, ...hidden];
      const weight = weightOf(mines, specials);
      if (weight > 0) layouts.push({ mines, specials, weight });
    }
  }
  return { layouts, hasFar: far.size > 0 };
}
