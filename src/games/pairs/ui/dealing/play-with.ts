import { boardFor } from '../../rules/board-size';
import { findCardSet } from '../../store/card-sets';
import type { PairsSession } from '../../store/pairs-types';
import { ownSlot } from '../../store/stored-game';

/** Chooses the set and a board that suits it, and deals. Other choices stay as they are. */
export async function playWith(session: PairsSession, id: string): Promise<void> {
  const set = findCardSet(id);
  if (!set) return;
  if (session.slot !== ownSlot) await session.open(ownSlot);
  const wasOpen = session.task.window('main');
  await session.newGame(() => session.choices.save({ ...boardFor(set.pairCount), cardSet: id }));
  if (wasOpen) await session.open();
}
