import { expect, test } from 'vitest';
import { placeMines, safeStart } from '../../../../src/games/minesweeper/rules/layout';
import { generateNoGuess } from '../../../../src/games/minesweeper/solver';
import { seeded } from '../rules/knowing-player';
import { finishesByLogic } from './checker';

function boards(width, height, count, howMany) {
  return Array.from({ length: howMany }, (_, seed) => {
    const first = (seed * 7919) % (width * height);
    return {
      width,
      height,
      first,
      mines: generateNoGuess({ width, height, mines: count, first, seed }),
    };
  });
}

test.each([
  [8, 8, 10, 350],
  [9, 9, 10, 200],
  [16, 16, 40, 250],
  [30, 16, 99, 140],
  [30, 24, 160, 30],
  [30, 16, 170, 29],
  [100, 100, 2000, 1],
])(
  'a separate checker finishes %i by %i with %i mines, %i times',
  (width, height, count, howMany) => {
    for (const board of boards(width, height, count, howMany)) {
      expect(new Set(board.mines).size).toBe(count);
      expect(finishesByLogic(board)).toBe(true);
    }
  },
);

test('every layout that the checker can finish comes up, equally often, and no other', () => {
  const size = { width: 5, height: 3, mineCount: 3 };
  const random = seeded(1);
  const all = new Set(
    Array.from({ length: 3000 }, () => placeMines(size, safeStart(size, 0, true), random).join()),
  );
  const fair = [...all].filter((mines) =>
    finishesByLogic({ ...size, first: 0, mines: mines.split(',').map(Number) }),
  );
  expect([all.size, fair.length < all.size]).toEqual([165, true]);

  const each = 100;
  const seen = new Map(fair.map((layout) => [layout, 0]));
  for (let seed = 0; seed < each * fair.length; seed++) {
    const layout = generateNoGuess({ ...size, mines: 3, first: 0, seed }).join();
    seen.set(layout, seen.get(layout) + 1);
  }
  const chiSquared = [...seen.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
  expect(chiSquared).toBeLessThan(fair.length + 4 * Math.sqrt(2 * fair.length));
});

test.each([
  [30, 24, 160],
  [30, 16, 170],
])(
  'repaired boards of %i by %i with %i mines have no clumps, and no favourite edge',
  (width, height, count) => {
    const made = boards(width, height, count, 60);
    const density = count / (width * height - 9);
    const share = (passes) =>
      made.flatMap(({ mines }) => mines.filter((mine) => passes(mine, mines))).length / made.length;
    const edges = [
      share((mine) => mine < width) / width,
      share((mine) => mine >= width * (height - 1)) / width,
      share((mine) => mine % width === 0) / height,
      share((mine) => mine % width === width - 1) / height,
    ];
    for (const edge of edges) expect(Math.abs(edge / density - 1)).toBeLessThan(0.25);
    expect(
      share((mine, mines) => mines.includes(mine + width)) / (width * (height - 1) * density ** 2),
    ).toBeLessThan(1.3);
  },
);

test.each([
  [8, 8, 60],
  [30, 16, 400],
])('%i by %i with %i mines says that it found none', (width, height, mines) => {
  expect(() => generateNoGuess({ width, height, mines, first: 3 * width + 3, seed: 1 })).toThrow(
    'No board',
  );
});
