import type { PairsSession } from '../../store/pairs-types';

export function learnChosenSet(session: PairsSession): Promise<void> {
  const setId = session.choices.current.cardSet;
  return session.task.use(() => session.openWindow('learn', { setId }));
}

/** A set from a link is not stored, so its game has the only copy. */
export function learnGameSet(session: PairsSession): Promise<void> {
  return session.task.use(async () => {
    if (!session.game) return;
    const { cardSet, cards, sharedName: name } = session.game.setUp;
    const { keepLinkCards } = await import('../../store/lesson-sets');
    const shared = name && { ...cards, ...cardSet, name, pairCount: cards.pairs.length };
    const here = { setId: cardSet.id, wordLanguage: cards.languages?.second };
    await session.openWindow('learn', shared ? await keepLinkCards(session.own, shared) : here);
  });
}
