import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readPalette } from '../../../../src/games/minesweeper/ui/field/palette';
import { worlds } from '../../../../src/games/minesweeper/ui/field/worlds';

const theme = readFileSync('src/games/minesweeper/ui/colours.css', 'utf8');

/** jsdom applies the theme's rules, but leaves `var()` as it is written. */
function paletteIn(look, isHighContrast, world) {
  const root = document.documentElement;
  const style = Object.assign(document.createElement('style'), { textContent: theme });
  document.head.append(style);
  onTestFinished(() => style.remove());
  root.dataset.look = look;
  root.toggleAttribute('data-high-contrast', isHighContrast);
  const resolve = (value) =>
    value.startsWith('var(')
      ? resolve(getComputedStyle(root).getPropertyValue(value.slice(4, -1)).trim())
      : value;
  return Object.fromEntries(
    Object.entries(readPalette(world)).map(([role, value]) => [role, resolve(value)]),
  );
}

function luminance(colour) {
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  const [red, green, blue] = digits.match(/\w\w/g).map((pair) => {
    const level = parseInt(pair, 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours) {
  const [dark, light] = colours.map(luminance).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const inksAndGrounds = [
  ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((count) => [
    [`number-${count}`, 'open'],
    [`pale-${count}`, 'pale'],
  ]),
  ['ink', 'plain-cell'],
  ['ink', 'special-cell'],
  ['ink', 'mine-ground'],
  ['glint', 'blood'],
  ['mark', 'face'],
  ['pale', 'blood'],
];

// Plain 1995 keeps the original's colours, some of which are fainter.
describe.each([
  ['bright', false],
  ['dark', false],
  ['bright', true],
  ['dark', true],
  ['1995', true],
])('%s, with high contrast %s', (look, isHighContrast) => {
  test.each([undefined, ...worlds])('every figure stands out by 4.5:1 in world %s', (world) => {
    const palette = paletteIn(look, isHighContrast, world);
    for (const [role, colour] of Object.entries(palette)) expect(colour, role).toMatch(/^#/);
    // A stage writes its numbers in plain ink on cells of its own, and only its blanks are `open`.
    for (const [ink, ground] of inksAndGrounds.filter(([, ground]) => !world || ground !== 'open'))
      expect(contrast(palette[ink], palette[ground]), `${ink} on ${ground}`).toBeGreaterThan(4.5);
  });
});

test('each world has covered squares of its own, except in 1995', () => {
  const faces = (look) => new Set(worlds.map((world) => paletteIn(look, false, world).face));
  expect([faces('bright').size, faces('dark').size]).toEqual([3, 3]);
  expect([...faces('1995')]).toEqual(['#c0c0c0']);
});
