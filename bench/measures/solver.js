import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { medians, ms, timeEach } from '../support/figures.js';
import { nativeBoards } from '../support/native-mines.js';
import { importSource } from '../support/source.js';

export default async function* measure() {
  const { generateNoGuess, mineProbabilities } = await importSource(
    'games/minesweeper/solver/index.ts',
  );
  let seed = 0;
  const ours = (width, height, mines, count) => () =>
    timeEach(count, () =>
      generateNoGuess({
        width,
        height,
        mines,
        first: (seed * 7919) % (width * height),
        seed: seed++,
      }),
    );

  const data = process.env.DIVERSIONS_TEST_DATA ?? '../shared/data';
  const positions = JSON.parse(readFileSync(join(data, 'positions/open.json'), 'utf8'));
  const solving = (group) => () =>
    timeEach(20, () =>
      positions.filter(({ name }) => name.startsWith(group)).forEach(mineProbabilities),
    );

  const expert = [30, 16, 99, 200];
  const work = [ours(...expert), solving('expert'), solving('large')];
  for (const warmUp of work) warmUp();
  const [unit, board, small, large] = await medians(5, [nativeBoards(...expert), ...work]);
  const inUnits = (what, time, most) => ({
    what,
    value: time / unit,
    unit: 'units',
    most,
    detail: ms(time),
  });
  yield { what: 'One unit', value: unit, unit: 'ms' };
  yield inUnits('A no-guess Expert board', board, 0.5);
  yield inUnits('The 25 expert positions', small, 1.5);
  yield inUnits('The two large positions', large, 20);

  for (const size of [
    [30, 24, 160, 100],
    [30, 16, 170, 30],
  ]) {
    const [native, time] = await medians(3, [nativeBoards(...size), ours(...size)]);
    const what = `A no-guess ${size[0]}×${size[1]}/${size[2]} board, over sgt-mines`;
    yield { what, value: time / native, most: 1, detail: `${ms(time)} and ${ms(native)}` };
  }
}
