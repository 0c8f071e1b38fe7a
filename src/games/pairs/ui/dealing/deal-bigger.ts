import { nextBigger, type BoardSize } from '../../rules/board-size';
import { boardChoices } from '../../store/choices';
import type { PairsSession } from '../../store/pairs-types';

export function hasBigger(board: BoardSize): boolean {
  return nextBigger(board) !== undefined;
}

/** Deals the next size up from the game on show, and keeps it as if it had been picked. */
export async function dealBigger(session: PairsSession): Promise<void> {
  const board = session.game && nextBigger(session.game.setUp);
  if (board) await session.newGame(() => void session.choices.save(boardChoices(board)));
}
