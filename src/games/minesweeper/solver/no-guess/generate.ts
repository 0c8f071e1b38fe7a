import { uniformInt } from 'pure-rand/distribution/uniformInt';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { neighbours, type Square } from '../../rules/grid';
import { levels, type FieldSize } from '../../rules/levels';
import { isInCoinToss } from './coin-toss';
import { sweepAndRepair } from './repair';
import { Sweeper, type Cell } from './sweeper';
import { oddsOf } from '../odds/odds';

const { size: expert } = levels.expert;
const areaOf = ({ width, height }: FieldSize): number => width * height;
/** A board that so many passes have not mended is dealt again. */
const mostPasses = 200;

/**
 * Mines that logic alone can find, from a first square that opens an area. Up to Expert it deals
 * until a board will do, so every such layout is equally likely; past that it repairs one. It gives
 * nothing if there is no room, or once `mayGoOn`, which it asks before each try, says no.
 */
export function findNoGuess(
  size: FieldSize,
  first: Square,
  random: RandomGenerator,
  mayGoOn: () => boolean,
): Square[] | undefined {
  const { mineCount } = size;
  const sweeper = new Sweeper(size);
  const { cells, mines } = sweeper;
  const opening = [first, ...neighbours(size, first)];
  const free: Cell[] = [];
  cells.forEach((cell, square) => opening.includes(square) || free.push(cell));
  if (mineCount > free.length) return undefined;

  /** Shuffles the mines to the front of `free`. */
  function deal(): void {
    mines.fill(0);
    for (let placed = 0; placed < mineCount; placed++) {
      const pick = uniformInt(random, placed, free.length - 1);
      const cell = free[pick];
      free[pick] = free[placed];
      free[placed] = cell;
      mines[cell] = 1;
    }
  }

  function dealAndTest(): boolean {
    deal();
    for (let placed = 0; placed < mineCount; placed++)
      if (isInCoinToss(sweeper, free[placed])) return false;
    sweeper.start(first, mineCount);
    return finishByLogic(sweeper);
  }

  let passes = 0;
  function repair(): boolean {
    if (passes++ % mostPasses === 0) deal();
    sweeper.start(first, mineCount);
    return sweepAndRepair(sweeper, free, random);
  }

  const isEasy =
    areaOf(size) <= areaOf(expert) && mineCount * areaOf(expert) <= expert.mineCount * areaOf(size);
  while (mayGoOn()) {
    if (isEasy ? dealAndTest() : repair())
      return [...cells.keys()].filter((square) => mines[cells[square]]);
  }
  return undefined;
}

/** Plays on while logic of any kind decides a square, and says whether that was to the end. */
function finishByLogic(sweeper: Sweeper): boolean {
  for (sweeper.sweep(); sweeper.safeLeft > 0; sweeper.sweep()) {
    const puzzle = sweeper.puzzle();
    const { chances } = oddsOf(puzzle);
    const { safeLeft } = sweeper;
    for (const cell of puzzle.covered) if (chances[cell] % 1 === 0) sweeper.decide(cell);
    // Flagging a mine tells nothing new.
    if (sweeper.safeLeft === safeLeft) return false;
  }
  return true;
}
