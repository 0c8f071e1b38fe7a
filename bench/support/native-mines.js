import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram } from '../../scripts/find-program.js';
import { timeEach } from './figures.js';

function findMines() {
  const found = process.env.SGT_MINES || findProgram('sgt-mines') || '/usr/games/sgt-mines';
  if (existsSync(found)) return found;
  throw new Error("Simon Tatham's Mines was not found. Install sgt-puzzles, or set SGT_MINES.");
}

/** Gives a function that times Simon Tatham's Mines, for each no-guess board. On Expert, that is one unit. */
export const nativeBoards = (width, height, mines, count) => () =>
  timeEach(1, () =>
    execFileSync(findMines(), ['--generate', count, `${width}x${height}n${mines}`]),
  ) / count;
