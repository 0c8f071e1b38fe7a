import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { importSource } from '../support/source.js';

const games = 10_000;
const expert = { width: 30, height: 16, mineCount: 99 };

/** Certain squares lead to the same position in any order, so only the guesses ask for a hint. */
export default async function* measure() {
  const [{ placeMines }, { neighbours }, { Sweeper }, { finishByLogic }, { hintFor }] =
    await Promise.all(
      [
        'rules/layout',
        'rules/grid',
        'solver/no-guess/sweeper',
        'solver/no-guess/finish',
        'solver/hints/hint',
      ].map((module) => importSource(`games/minesweeper/${module}.ts`)),
    );
  const random = xoroshiro128plus(1987);
  const sweeper = new Sweeper(expert);
  const cells = [...sweeper.cells];
  const around = cells.map((_, square) => neighbours(expert, square).map((near) => cells[near]));

  function wins() {
    const { mines } = sweeper;
    mines.fill(0);
    for (const mine of placeMines(expert, [0], random)) mines[cells[mine]] = 1;
    for (sweeper.start(0, expert.mineCount); !finishByLogic(sweeper);) {
      const isOpen = (cell) => !sweeper.isUnknown(cell) && !mines[cell];
      const shown = cells.map((cell, n) =>
        isOpen(cell) ? around[n].reduce((sum, near) => sum + mines[near], 0) : -1,
      );
      const flags = [...cells.keys()].filter(
        (square) => mines[cells[square]] && !sweeper.isUnknown(cells[square]),
      );
      const { square } = hintFor({ ...expert, shown, mines: expert.mineCount }, flags);
      if (mines[cells[square]]) return false;
      sweeper.decide(cells[square]);
    }
    return true;
  }

  const won = Array.from({ length: games }, wins).filter(Boolean).length;
  yield {
    what: 'Expert games won by following the hints from a corner',
    value: (100 * won) / games,
    unit: '%',
    detail: `${won} of ${games}`,
  };
}
