import { nextBigger } from '../../rules/board-size';
import type { PairsSession } from '../../store/pairs-types';
import { linkSlot } from '../../store/stored-game';
import { dealtAgain } from './link-game';

/** Deals the next size up from the game on show, and keeps it as if picked, but for a link's. */
export async function dealBigger(session: PairsSession): Promise<void> {
  const setUp = session.game?.setUp;
  const board = setUp && nextBigger(setUp);
  if (!board) return;
  if (session.slot === linkSlot)
    await session.start({ setUp: dealtAgain(setUp, board), moves: [] });
  else await session.newGame(() => session.choices.save(board));
}
