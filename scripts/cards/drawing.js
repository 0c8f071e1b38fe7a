// The parts of a card, as SVG in a square of 48 units.
import { glyphs } from './glyphs.js';

/** Each is a colour and its shadow, dark enough to read on white. */
export const inks = {
  red: ['#e02828', '#881414'],
  blue: ['#1c68e0', '#0c3480'],
  green: ['#18983c', '#0a5020'],
  orange: ['#e86c00', '#883c00'],
  purple: ['#8c40d8', '#4c1c80'],
  teal: ['#089098', '#044c50'],
  pink: ['#e03890', '#841850'],
};

const round = (value) => Number(value.toFixed(2));

export function card(...parts) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48" width="48" height="48">
  <g stroke-linecap="round" stroke-linejoin="round">
    ${parts.flat().join('\n    ')}
  </g>
</svg>
`;
}

/**
 * Text across the middle of a card, no larger than `scale` and no wider than the card. `middle` is
 * the height in a glyph that is centred, and `inkOf` gives each character its ink.
 */
export function written(text, inkOf, { scale, pen = 5.2, gap = 2, middle = 13 }) {
  let end = 0;
  const placed = [...text].map((character) => {
    const [width, path] = glyphs[character];
    const x = end + pen / 2;
    end += width + pen + gap;
    return { x: round(x), path, ink: inkOf(character) };
  });
  const fitted = Math.min(scale, 41 / (end - gap));
  const [left, top] = [24 - (fitted * (end - gap)) / 2, 23.6 - fitted * middle].map(round);
  return [
    `<g transform="translate(${left} ${top}) scale(${round(fitted)})" fill="none" stroke-width="${pen}">`,
    ...placed.flatMap(({ x, path, ink: [colour, shadow] }) => [
      `  <path transform="translate(${x} 1)" d="${path}" stroke="${shadow}"/>`,
      `  <path transform="translate(${x})" d="${path}" stroke="${colour}"/>`,
    ]),
    '</g>',
  ];
}

/** How many stand in each row, as on dice and dominoes where those have a pattern. */
const rowsFor = [
  [1],
  [2],
  [1, 2],
  [2, 2],
  [2, 1, 2],
  [3, 3],
  [2, 3, 2],
  [3, 2, 3],
  [3, 3, 3],
  [3, 4, 3],
  [4, 3, 4],
  [4, 4, 4],
];

export function counted(thing, count) {
  const rows = rowsFor[count - 1];
  const step = Math.min(36, 43 / Math.max(rows.length, ...rows));
  // The five of a die has its corners spread, which leaves room for larger things.
  const [across, down, size] =
    count === 5 ? [27, 13.5, 15.5] : [step, Math.max(step, 13) + (rows.length < 3 ? 1 : 0), step];
  const scale = round(size / 23);
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => [
      round(24 + across * (column - (length - 1) / 2)),
      round(24 + down * (row - (rows.length - 1) / 2)),
    ]),
  );
  return [
    `<defs><g id="thing" stroke="#222" stroke-width="${scale > 0.8 ? 1.2 : 1.5}">${thing}</g></defs>`,
    ...places.map(
      ([x, y]) => `<use href="#thing" transform="translate(${x} ${y}) scale(${scale})"/>`,
    ),
  ];
}

export function starBack(ground, disc) {
  return card(
    '<path d="M0 0h48v48H0z" fill="#fffbea"/>',
    `<rect x="3" y="3" width="42" height="42" rx="2.7" fill="${ground}"/>`,
    `<circle cx="24" cy="24" r="12.2" fill="${disc}"/>`,
    '<path d="M24 17.1l2.1 4.5 4.9.6-3.6 3.4.9 4.8L24 28l-4.3 2.4.9-4.8-3.6-3.4 4.9-.6z" fill="#f7e3a4" stroke="#f7e3a4" stroke-width="1.5"/>',
  );
}
