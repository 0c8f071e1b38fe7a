import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { median, ms } from '../support/figures.js';
import { openField } from '../support/minesweeper.js';
import { importSource } from '../support/source.js';
import { frames, slowDown, splitAtReleases, total, traceTasks } from '../support/tracing.js';

const state = [1987, -20251, 37000001, -424242];
const side = 24;
const quarterFrame = 1000 / 60 / 4;
const expert = { width: 30, height: 16, mineCount: 99 };
const huge = { width: 100, height: 100, mineCount: 2063 };
const empty = { ...huge, mineCount: 1 };

/** Safe squares in the top left 30 by 16 that each open only themselves, after a first click at 0. */
async function singleSquares(size) {
  const { placeMines } = await importSource('games/minesweeper/rules/layout.ts');
  const mines = placeMines(size, [0], xoroshiro128plusFromState(state));
  const isMine = (x, y) => x >= 0 && x < size.width && mines.includes(y * size.width + x);
  const near = (x, y, test) =>
    [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => test(x + dx, y + dy)));
  return Array.from({ length: 480 }, (_, n) => ({ x: n % 30, y: Math.floor(n / 30) })).filter(
    ({ x, y }) => x + y > 8 && !isMine(x, y) && near(x, y, isMine),
  );
}

/** A page that does nothing but draw squares on a canvas when the button is let go. */
async function openBarePage({ browser }, { width, height }, floods) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.setContent(
    `<canvas role="grid" width="${width * side}" height="${height * side}"></canvas>`,
  );
  await page.evaluate(
    ([side, floods]) => {
      const canvas = document.querySelector('canvas');
      const pen = canvas.getContext('2d');
      const tile = Object.assign(document.createElement('canvas'), { width: side, height: side });
      tile.getContext('2d').fillRect(1, 1, side, side);
      canvas.onpointerup = ({ offsetX, offsetY }) => {
        if (!floods)
          return pen.drawImage(tile, offsetX - (offsetX % side), offsetY - (offsetY % side));
        for (let y = 0; y < canvas.height; y += side) {
          for (let x = 0; x < canvas.width; x += side) pen.drawImage(tile, x, y);
        }
      };
    },
    [side, floods],
  );
  return page;
}

async function clickAll({ page, afterEach }, squares) {
  const corner = await page.getByRole('grid').boundingBox();
  for (const { x, y } of squares) {
    await page.mouse.move(corner.x + (x + 0.5) * side, corner.y + (y + 0.5) * side);
    await page.mouse.down();
    await frames(page, 2);
    await page.mouse.up();
    await frames(page, afterEach ? 12 : 3);
    await afterEach?.();
  }
}

/**
 * Times the pages in turn, a few squares at a time. For each it gives the median time from release
 * to paint, and the work between the paint and the next click or new game.
 */
async function timeClicks(subjects, { warmUp, rounds, each }) {
  const releases = subjects.map(() => []);
  for (const subject of subjects) await clickAll(subject, subject.squares.splice(0, warmUp));
  for (let round = 0; round < rounds; round++) {
    for (const [which, subject] of subjects.entries()) {
      await slowDown(subject.page, 4, async () => {
        const tasks = await traceTasks(subject.page, () =>
          clickAll(subject, subject.squares.splice(0, each)),
        );
        releases[which].push(...splitAtReleases(tasks));
      });
    }
  }
  return releases.map((clicks) => ({
    toPaint: median(clicks.map(({ toPaint }) => total(toPaint))),
    after: median(clicks.map(({ after }) => total(after))),
    longest: Math.max(
      ...clicks.flatMap(({ after }) => after.map(({ milliseconds }) => milliseconds)),
    ),
  }));
}

/** The clicks are sent on time, whether or not the page has dealt with the last. */
async function lostInBurst(page, squares) {
  const corner = await page.getByRole('grid').boundingBox();
  const clicks = squares.map(async ({ x, y }, n) => {
    await new Promise((due) => setTimeout(due, 50 * n));
    await page.mouse.click(corner.x + (x + 0.5) * side, corner.y + (y + 0.5) * side);
  });
  await Promise.all(clicks);
  await frames(page, 5);
  const names = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  return squares.filter(({ x, y }) => !/^\d/.test(names[y * expert.width + x])).length;
}

function* against(what, ours, bare) {
  const detail = `the bare page takes ${ms(bare.toPaint)}`;
  yield {
    what: `${what}, release to paint`,
    value: ours.toPaint,
    unit: 'ms',
    most: 2 * bare.toPaint + quarterFrame,
    detail,
  };
  const inAll = `${ms(ours.after)} in all, with the names, sound and storing`;
  yield {
    what: `${what}, longest task after the paint`,
    value: ours.longest,
    unit: 'ms',
    most: 50,
    detail: inAll,
  };
}

export default async function* measure(bench) {
  const first = { x: 0, y: 0 };
  const clicking = [
    {
      page: await openField(bench, expert, state),
      squares: [first, ...(await singleSquares(expert))],
    },
    { page: await openBarePage(bench, expert, false), squares: await singleSquares(expert) },
    { page: await openField(bench, huge, state), squares: [first, ...(await singleSquares(huge))] },
  ];
  const [onExpert, onBare, onHuge] = await timeClicks(clicking, { warmUp: 20, rounds: 8, each: 8 });
  yield* against('An Expert click', onExpert, onBare);
  yield {
    what: 'A click on 100×100, over one on Expert',
    value: onHuge.toPaint / onExpert.toPaint,
    most: 1.5,
  };
  const [{ page, squares }] = clicking;
  const lost = await slowDown(page, 4, () => lostInBurst(page, squares.slice(0, 40)));
  yield { what: 'Clicks lost from 40, at 20 a second', value: lost, most: 0 };
  for (const { page } of clicking) await page.close();

  const flooded = await openField(bench, empty, state);
  const newGame = () => flooded.keyboard.press('F2').then(() => frames(flooded, 6));
  const flooding = [
    { page: flooded, squares: Array(10).fill(first), afterEach: newGame },
    { page: await openBarePage(bench, empty, true), squares: Array(10).fill(first) },
  ];
  yield* against(
    'A flood of 100×100',
    ...(await timeClicks(flooding, { warmUp: 2, rounds: 4, each: 2 })),
  );
  for (const { page } of flooding) await page.close();
}
