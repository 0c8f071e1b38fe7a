import type { Cell, Sweeper } from './sweeper';

/**
 * Whether the mine could swap with a safe square beside it and change no number. Nothing can ever
 * tell those two layouts apart, so such a board need not be played to be refused.
 */
export function isInCoinToss(sweeper: Sweeper, mine: Cell): boolean {
  const { stride } = sweeper;
  return (
    canSwap(sweeper, mine, 1, stride) ||
    canSwap(sweeper, mine, -1, stride) ||
    canSwap(sweeper, mine, stride, 1) ||
    canSwap(sweeper, mine, -stride, 1)
  );
}

function canSwap(sweeper: Sweeper, mine: Cell, along: number, across: number): boolean {
  return (
    !showsNothing(sweeper, mine + along) &&
    isWall(sweeper, mine - along, across) &&
    isWall(sweeper, mine + 2 * along, across)
  );
}

function isWall(sweeper: Sweeper, middle: Cell, across: number): boolean {
  return (
    showsNothing(sweeper, middle) &&
    showsNothing(sweeper, middle - across) &&
    showsNothing(sweeper, middle + across)
  );
}

function showsNothing(sweeper: Sweeper, cell: Cell): boolean {
  return sweeper.mines[cell] === 1 || !sweeper.isOnField(cell);
}
