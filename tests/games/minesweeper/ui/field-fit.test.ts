import { expect, test } from 'vitest';
import { levels } from '../../../../src/games/minesweeper/rules/levels';
import { fitField, pinchedSide } from '../../../../src/games/minesweeper/ui/field/square-size';
import {
  shownPoint,
  shownSquare,
  turnedView,
} from '../../../../src/games/minesweeper/ui/field/orientation';

const expert = levels.expert.size;
const huge = { width: 100, height: 100 };
const laptop = { room: { width: 1100, height: 470 }, pixelRatio: 1, chosen: 0 };
const phone = { ...laptop, room: { width: 386, height: 721 }, fills: true, isTouch: true };

test.each(Object.keys(levels))('%s is whole on a laptop, and on a phone either way up', (level) => {
  for (const setting of [laptop, phone, { ...phone, room: { width: 518, height: 356 } }]) {
    const { spare } = fitField(levels[level].size, setting);
    expect(Math.min(spare.width, spare.height)).toBeGreaterThanOrEqual(0);
  }
  expect(470 - fitField(levels[level].size, laptop).spare.height).toBeGreaterThanOrEqual(360);
});

test('a field turns only for fingers, and only to fit better', () => {
  expect(fitField(expert, phone)).toMatchObject({ isTurned: true, pixels: 24 });
  expect(fitField(expert, { ...phone, isTouch: false }).isTurned).toBe(false);
  expect(fitField({ width: 16, height: 30 }, phone).isTurned).toBe(false);
});

test('a chosen size is obeyed, whether it is small or makes the field scroll', () => {
  for (const chosen of [16, 24, 32, 48])
    expect(fitField(expert, { ...laptop, chosen }).pixels).toBe(chosen);
  expect(fitField(expert, { ...phone, chosen: 44 }).pixels).toBe(44);
});

test('a pinch is remembered, unless it only brings back the whole of a level', () => {
  expect(pinchedSide(expert, phone, 37.5)).toBe(37);
  expect(fitField(expert, { ...phone, pinched: 37 }).pixels).toBe(37);
  expect(pinchedSide(expert, { ...phone, pinched: 37 }, 24)).toBe(0);
  expect(fitField(huge, phone).pixels).toBe(32);
  expect(pinchedSide(huge, phone, 3)).toBe(12);
});

test('every square of a turned field is drawn, pressed and replayed in one place', () => {
  const grid = { width: 3, height: 2 };
  const orientation = { ...grid, isTurned: true };
  let taken, changed;
  const view = turnedView({
    grid,
    lookOf: (square) => square,
    take: (input) => (taken = input),
    watch: (_, tell) => tell([0, 1, 2, 3, 4, 5]),
  });
  view.watch(undefined, (squares) => (changed = squares));
  expect(view.grid).toEqual({ width: 2, height: 3 });
  expect([0, 1, 2, 3, 4, 5].map(view.lookOf)).toEqual([3, 0, 4, 1, 5, 2]);
  expect(changed.map(view.lookOf)).toEqual([0, 1, 2, 3, 4, 5]);
  for (const shown of changed) {
    for (const inside of [0, 15 / 16]) {
      view.take({ x: (shown % 2) + inside, y: (shown >> 1) + inside });
      expect(shownSquare(orientation, Math.floor(taken.y) * 3 + Math.floor(taken.x))).toBe(shown);
      expect(shownPoint(orientation, taken).x).toBeCloseTo((shown % 2) + inside + 1 / 16);
    }
  }
});
