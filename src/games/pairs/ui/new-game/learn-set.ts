import { attempt } from '../../../../lib/file-error';
import { t } from '../../../../lib/words';
import type { CardSet } from '../../cardsets/card-set';
import type { BuiltInWishes } from '../../store/built-in-sets';
import type { PairsSession } from '../../store/pairs-types';

export function learnChosenSet(session: PairsSession): Promise<void> {
  return learn(session, session.choices.current.cardSet);
}

export async function learnGameSet(session: PairsSession): Promise<void> {
  if (!session.game) return;
  const { cardSet, cards, sharedName: name } = session.game.setUp;
  const shared = name ? { ...cards, ...cardSet, name, pairCount: cards.pairs.length } : undefined;
  await learn(session, cardSet.id, shared, { wordLanguage: cards.languages?.second });
}

/** A set from a link is not stored, so its game has the only copy. */
function learn(
  session: PairsSession,
  id: string,
  shared?: CardSet,
  wishes?: BuiltInWishes,
): Promise<void> {
  const { task, own } = session;
  const open = async (): Promise<void> => {
    const set = (await own.load(id, wishes)) ?? shared;
    if (set) await (await import('../learn/open-lesson')).openLesson(session, set);
    else await task.report(t('That card set has gone.'));
  };
  return task.use(() => attempt(open, ({ message }) => void task.report(message)));
}
