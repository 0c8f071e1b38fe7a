import { hasSounds } from '../../cardsets/card-set';
import { attempt } from '../../../../lib/file-error';
import { boardFor } from '../../rules/board-size';
import { boardChoices } from '../../store/choices';
import { choiceOf } from '../../store/chosen-set';
import type { PairsSession } from '../../store/pairs-types';
import { ownSlot } from '../../store/slots';

/** Deals a game that suits the set. Other choices stay as they are. */
export async function playWith(session: PairsSession, id: string): Promise<void> {
  const set = await attempt(
    () => session.own.load(id),
    ({ message }) => void session.task.report(message),
  );
  if (!set) return;
  if (session.slot !== ownSlot) await session.open(ownSlot);
  const wasOpen = session.task.window('main');
  await session.newGame(() =>
    session.choices.apply({
      ...boardChoices(boardFor(set.pairCount)),
      ...choiceOf(set),
      useSounds: session.choices.current.useSounds || hasSounds(set),
    }),
  );
  if (wasOpen) await session.open();
}
