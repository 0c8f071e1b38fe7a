import fc from 'fast-check';
import { around } from '../rules/knowing-player';

/** A layout of up to 5 by 4, with some of its safe squares open. */
export const smallPositions = fc
  .tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 4 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(...'**..ooo'), {
        minLength: width * height,
        maxLength: width * height,
      })
      .filter((letters) => letters.filter((letter) => letter !== 'o').length <= 13)
      .map((letters) => {
        const grid = { width, height };
        const count = (square) =>
          around(grid, square).filter((near) => letters[near] === '*').length;
        const shown = letters.map((letter, square) => (letter === 'o' ? count(square) : -1));
        return { ...grid, shown, mines: letters.filter((letter) => letter === '*').length };
      }),
  );

export const rowsOf = ({ width, height, shown }) =>
  Array.from({ length: height }, (_, y) =>
    shown
      .slice(y * width, (y + 1) * width)
      .join('')
      .replaceAll('-1', '?'),
  );

export const positionOfRows = (rows, mines) => ({
  width: rows[0].length,
  height: rows.length,
  shown: [...rows.join('')].map((letter) => (letter === '?' ? -1 : Number(letter))),
  mines,
});

/** Every layout that fits some of the numbers, and the total if one is given, by trying them all. */
export function fittingLayouts(position, { numbers, total, mines = [] }) {
  const covered = [...position.shown.keys()].filter((square) => position.shown[square] < 0);
  const near = numbers.map((number) => around(position, number));
  const layouts = [];
  for (let bits = 0; bits < 2 ** covered.length; bits++) {
    const layout = covered.filter((_, n) => bits & (1 << n));
    if (
      (total !== undefined && layout.length !== total) ||
      !mines.every((mine) => layout.includes(mine))
    )
      continue;
    const fits = (number, n) =>
      near[n].filter((square) => layout.includes(square)).length === position.shown[number];
    if (numbers.every(fits)) layouts.push(layout);
  }
  return layouts;
}

export function bruteOdds(position) {
  const numbers = [...position.shown.keys()].filter((square) => position.shown[square] >= 0);
  const layouts = fittingLayouts(position, { numbers, total: position.mines });
  return position.shown.map(
    (_, square) => layouts.filter((layout) => layout.includes(square)).length / layouts.length,
  );
}
